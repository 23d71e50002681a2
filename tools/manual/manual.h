// The man page and the shell completion. Both come from the commands' own
// declarations, so that they cannot fall behind.

#ifndef TOOLS_MANUAL_MANUAL_H_
#define TOOLS_MANUAL_MANUAL_H_

#include <string>

#include "tools/cli/command.h"

namespace gavotte::cli {

std::string ManPage(const Usage& root);
std::string BashCompletion(const Usage& root);

}  // namespace gavotte::cli

#endif  // TOOLS_MANUAL_MANUAL_H_
