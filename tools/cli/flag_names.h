// How the command spells the service's options.

#ifndef TOOLS_CLI_FLAG_NAMES_H_
#define TOOLS_CLI_FLAG_NAMES_H_

#include <string>
#include <string_view>

#include "tools/service/tasks.h"

namespace gavotte::cli {

// "--max-nodes" for "max_nodes".
std::string FlagOf(std::string_view option);

// Puts flags in place of the task's options that a message names in backticks:
// `ignore_fields=my note` becomes --ignore-field 'my note'. Other names stay,
// and so does all that the message quotes from the user.
std::string WithFlags(std::string_view message, const service::Task& task);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_FLAG_NAMES_H_
