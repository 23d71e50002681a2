#include "tools/cli/progress_bar.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "absl/strings/str_format.h"
#include "dlx/base/text.h"

namespace gavotte::cli {
namespace {

std::string DescribeBounds(const service::Progress& progress) {
  if (!progress.lower_bound) return "";
  std::string bounds =
      absl::StrFormat("lower bound %d, ", *progress.lower_bound);
  if (!progress.best_cost) return bounds;
  const auto cost = static_cast<double>(*progress.best_cost);
  absl::StrAppendFormat(
      &bounds, "best %d, gap %.2f%%, ", *progress.best_cost,
      100 * (cost - static_cast<double>(*progress.lower_bound)) /
          std::max(std::abs(cost), 1.0));
  return bounds;
}

}  // namespace

bool ProgressBar::CanShow() { return isatty(STDERR_FILENO) != 0; }

void ProgressBar::Update(const service::Progress& progress) {
  constexpr int kWidth = 30;
  if (progress.noun.empty() || progress.seconds < next_update_) return;
  next_update_ = progress.seconds + 0.1;
  std::string line = "\r" + DescribeBounds(progress);
  if (progress.fraction > 0) {
    const double fraction = std::min(progress.fraction, 0.99);
    absl::StrAppendFormat(
        &line, "[%-*s] %2.0f%%  ", kWidth,
        std::string(static_cast<size_t>(fraction * kWidth), '#'),
        100 * fraction);
  }
  absl::StrAppendFormat(&line, "%s, %.0f s\x1b[K",
                        text::Plural(progress.count, progress.noun),
                        progress.seconds);
  std::fputs(line.c_str(), stderr);
  shown_ = true;
}

void ProgressBar::Clear() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

}  // namespace gavotte::cli
