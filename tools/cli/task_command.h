// A task of the service as a command: its options become flags, its result goes
// to the output, and its notes to standard error.

#ifndef TOOLS_CLI_TASK_COMMAND_H_
#define TOOLS_CLI_TASK_COMMAND_H_

#include "tools/cli/command.h"
#include "tools/service/tasks.h"

namespace gavotte::cli {

void DeclareTask(const service::Task& task, Command& command);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_TASK_COMMAND_H_
