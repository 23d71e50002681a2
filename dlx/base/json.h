// Writing JSON documents, through nlohmann/json. A `Json` allocates in its
// destructor, and so ends the process if memory has run out. It is for
// programs, and not for the libraries.

#ifndef DLX_BASE_JSON_H_
#define DLX_BASE_JSON_H_

#include <string>

#include "nlohmann/json.hpp"

namespace gavotte::text {

// Keeps an object's members in the order of their insertion.
using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8 become the replacement character.
std::string Dump(const Json& value);
// The same, with a space after each colon and comma.
std::string DumpSpaced(const Json& object);

}  // namespace gavotte::text

#endif  // DLX_BASE_JSON_H_
