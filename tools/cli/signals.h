// Turns Ctrl-C into a request to stop, so that a run can end tidily.

#ifndef TOOLS_CLI_SIGNALS_H_
#define TOOLS_CLI_SIGNALS_H_

#include <atomic>

namespace gavotte::cli {

// Also makes a closed pipe or a file-size limit an ordinary write error.
void InstallSignalHandlers();

// Set by a signal, and by a command whose output has failed.
std::atomic<bool>& StopFlag();

bool WasInterrupted();

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_SIGNALS_H_
