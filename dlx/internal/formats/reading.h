// Which form a text is in, and whether a line of sizes stands above it.

#ifndef DLX_INTERNAL_FORMATS_READING_H_
#define DLX_INTERNAL_FORMATS_READING_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/formats.h"

namespace gavotte::dlx::internal {

// One way to understand a text.
struct Reading {
  absl::StatusOr<Problem> problem;
  Layout layout;
  std::vector<std::string> warnings;
  uint64_t last_line = 0;  // How far it got.
};

Format DetectFormat(std::string_view text);

// A text that is valid as it stands keeps that meaning. Otherwise a first line
// of two numbers may give the sizes of what follows.
Reading ReadProblem(std::string_view text, Format format);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_FORMATS_READING_H_
