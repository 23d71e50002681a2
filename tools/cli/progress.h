// A progress bar on standard error, shown only on a terminal and for long runs.

#ifndef TOOLS_CLI_PROGRESS_H_
#define TOOLS_CLI_PROGRESS_H_

#include <cstdint>
#include <string>
#include <string_view>

namespace gavotte::cli {

// For one thread at a time.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Clear(); }

  // Whether `Update` would draw now.
  bool due() const { return on_terminal_ && seconds() >= next_update_; }
  // A `fraction` of 0 means that the total is unknown.
  void Update(double fraction, uint64_t count, std::string_view noun,
              const std::string& prefix = "");
  // Makes way for other output, until the next update.
  void Clear();

  double seconds() const;

 private:
  bool on_terminal_;
  bool shown_ = false;
  double start_;
  double next_update_ = 0.5;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_PROGRESS_H_
