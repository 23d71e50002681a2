// The whole service as one function from JSON to JSON. docs/embedding.md
// describes both.

#ifndef TOOLS_SERVICE_JSON_RESPONSE_H_
#define TOOLS_SERVICE_JSON_RESPONSE_H_

#include <functional>
#include <string>
#include <string_view>

#include <optional>
#include "tools/service/service.h"

namespace gavotte::service {

// For a front end that keeps large texts out of the JSON. Any may be empty.
struct Channels {
  std::function<bool(const Progress&)> on_progress;
  // In place of the request's `input`. It may be any bytes.
  std::optional<sudoku::Input> input;
  // Gets the output as it comes, in place of `records` or `text`.
  std::function<bool(std::string_view)> write;
};

// Any fault is in the response. It throws only if memory runs out while that is
// put together.
std::string Respond(std::string_view request, Channels channels = {});

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_JSON_RESPONSE_H_
