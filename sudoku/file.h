// Files that are read in one piece, with the same decoding as puzzle files.
// "-" is standard input. Setting `stop` ends the reading.

#ifndef SUDOKU_FILE_H_
#define SUDOKU_FILE_H_

#include <atomic>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/formats.h"
#include "dlx/problem.h"

namespace gavotte::sudoku {

absl::StatusOr<std::string> ReadWholeFile(const std::string& path,
                                          size_t max_bytes,
                                          const std::atomic<bool>& stop);

// Under `kAuto`, the extension .csv or .tsv means a matrix.
absl::StatusOr<dlx::Problem> ReadProblemFile(const std::string& path,
                                             dlx::Format format,
                                             std::vector<std::string>& warnings,
                                             const std::atomic<bool>& stop,
                                             dlx::Layout* layout = nullptr);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_FILE_H_
