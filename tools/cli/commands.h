// The commands of the program.

#ifndef TOOLS_CLI_COMMANDS_H_
#define TOOLS_CLI_COMMANDS_H_

#include "tools/cli/command.h"

namespace gavotte::cli {

Program WholeProgram();

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COMMANDS_H_
