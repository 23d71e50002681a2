// A request as a JSON object. docs/embedding.md describes it.

#ifndef TOOLS_SERVICE_JSON_REQUEST_H_
#define TOOLS_SERVICE_JSON_REQUEST_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "tools/service/request.h"

namespace gavotte::service {

// An error names the member at fault. The inputs are texts, and never files.
absl::StatusOr<Request> ParseRequest(std::string_view json);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_JSON_REQUEST_H_
