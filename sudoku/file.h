// Reads a file in one piece, with the same decoding as puzzle files.
// "-" is standard input. Setting `stop` ends the reading.

#ifndef SUDOKU_FILE_H_
#define SUDOKU_FILE_H_

#include <atomic>
#include <cstddef>
#include <string>

#include "absl/status/statusor.h"

namespace gavotte::sudoku {

absl::StatusOr<std::string> ReadWholeFile(const std::string& path,
                                          size_t max_bytes,
                                          const std::atomic<bool>& stop);

// The same for a file's bytes in memory.
absl::StatusOr<std::string> DecodeWholeFile(std::string bytes, size_t max_bytes,
                                            const std::atomic<bool>& stop);

}  // namespace gavotte::sudoku

#endif  // SUDOKU_FILE_H_
