#include "tools/cli/progress.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "absl/strings/str_format.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"

namespace gavotte::cli {

Progress::Progress()
    : on_terminal_(isatty(STDERR_FILENO) != 0), start_(base::SteadySeconds()) {}

void Progress::Update(double fraction, uint64_t count, std::string_view noun,
                      const std::string& prefix) {
  constexpr int kWidth = 30;
  if (!due()) return;
  next_update_ = seconds() + 0.1;
  std::string line = "\r" + prefix;
  if (fraction > 0) {
    fraction = std::min(fraction, 0.99);
    absl::StrAppendFormat(
        &line, "[%-*s] %2.0f%%  ", kWidth,
        std::string(static_cast<size_t>(fraction * kWidth), '#'),
        100 * fraction);
  }
  absl::StrAppendFormat(&line, "%s, %.0f s\x1b[K", text::Plural(count, noun),
                        seconds());
  std::fputs(line.c_str(), stderr);
  shown_ = true;
}

void Progress::Clear() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

double Progress::seconds() const { return base::SteadySeconds() - start_; }

}  // namespace gavotte::cli
