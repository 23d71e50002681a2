// Whole JSON documents, through nlohmann/json.

#ifndef DLX_BASE_JSON_H_
#define DLX_BASE_JSON_H_

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "nlohmann/json.hpp"

namespace gavotte::text {

// Keeps an object's members in the order of their insertion.
using Json = nlohmann::ordered_json;

// Copying, comparing and printing a value all recurse, so deeper ones are
// refused before they can overflow the stack.
inline constexpr int kMaxJsonDepth = 64;

// An error gives the line and the cause.
absl::StatusOr<nlohmann::json> ParseJson(std::string_view text);

// On one line. Bytes that are not UTF-8 become the replacement character.
std::string Dump(const Json& value);
// The same, with a space after each colon and comma.
std::string DumpSpaced(const Json& object);

}  // namespace gavotte::text

#endif  // DLX_BASE_JSON_H_
