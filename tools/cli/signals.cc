#include "tools/cli/signals.h"

#include <csignal>
#include <initializer_list>

namespace gavotte::cli {
namespace {

std::atomic<bool> stop_requested;
std::atomic<bool> interrupted;

void OnInterrupt(int /*signal*/) {
  interrupted = true;
  stop_requested = true;
}

}  // namespace

void InstallSignalHandlers() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (signal == SIGHUP && action.sa_handler == SIG_IGN)
      continue;  // Under nohup.
    action.sa_handler = OnInterrupt;
    // A second Ctrl-C ends the process at once.
    action.sa_flags = SA_RESETHAND;
    sigaction(signal, &action, nullptr);
  }
}

std::atomic<bool>& StopFlag() { return stop_requested; }

bool WasInterrupted() { return interrupted; }

}  // namespace gavotte::cli
