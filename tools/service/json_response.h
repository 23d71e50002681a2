// The whole service as one function from JSON to JSON. docs/embedding.md
// describes both.

#ifndef TOOLS_SERVICE_JSON_RESPONSE_H_
#define TOOLS_SERVICE_JSON_RESPONSE_H_

#include <functional>
#include <string>
#include <string_view>

#include "tools/service/service.h"

namespace gavotte::service {

// Any fault is in the response. It throws only if memory runs out while that is
// put together.
std::string Respond(
    std::string_view request,
    const std::function<bool(const Progress&)>& on_progress = nullptr);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_JSON_RESPONSE_H_
