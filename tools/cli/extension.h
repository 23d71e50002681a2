// What the name of an output file says of its form.

#ifndef TOOLS_CLI_EXTENSION_H_
#define TOOLS_CLI_EXTENSION_H_

#include <span>
#include <string>

#include "absl/status/status.h"

namespace gavotte::cli {

// The one before any .gz: in lower case, without the dot, and by the name that
// `--format` would use.
std::string ExtensionOf(const std::string& path);

// Fails if the path promises a form that is none of `formats`. A format that
// was asked for by name overrules that of any other text.
absl::Status ValidateExtension(const std::string& path,
                               std::span<const std::string> formats,
                               bool is_asked_for);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_EXTENSION_H_
