// Cuts a tile file into statements: lines that begin with a keyword, each with
// the lines of its picture.

#ifndef DLX_TILING_STATEMENTS_H_
#define DLX_TILING_STATEMENTS_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace gavotte::dlx::tiling {

struct PictureLine {
  int line = 0;
  std::string marks;  // Empty for the line `layer`.
};

struct Statement {
  int line = 0;
  std::string keyword;  // In lower case.
  std::vector<std::string> words;
  std::vector<PictureLine> picture;
};

absl::StatusOr<std::vector<Statement>> SplitStatements(std::string_view text);

// Puts the line before the cause of an error.
absl::Status AtLine(int line, const absl::Status& cause);

}  // namespace gavotte::dlx::tiling

#endif  // DLX_TILING_STATEMENTS_H_
