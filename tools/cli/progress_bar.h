// A progress bar on standard error, for long runs on a terminal.

#ifndef TOOLS_CLI_PROGRESS_BAR_H_
#define TOOLS_CLI_PROGRESS_BAR_H_

#include "tools/service/service.h"

namespace gavotte::cli {

// For one thread at a time.
class ProgressBar {
 public:
  static bool CanShow();

  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { Clear(); }

  void Update(const service::Progress& progress);
  // Makes way for other output, until the next update.
  void Clear();

 private:
  bool shown_ = false;
  double next_update_ = 0.5;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_PROGRESS_BAR_H_
