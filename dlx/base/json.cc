#include "dlx/base/json.h"

#include "absl/strings/str_replace.h"

namespace gavotte::text {

std::string Dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string DumpSpaced(const Json& object) {
  return absl::StrReplaceAll(
      object.dump(0, ' ', false, Json::error_handler_t::replace),
      {{"{\n", "{"}, {"\n}", "}"}, {"[\n", "["}, {"\n]", "]"}, {"\n", " "}});
}

}  // namespace gavotte::text
