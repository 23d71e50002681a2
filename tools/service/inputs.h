// Reads the `Source`s of a request.

#ifndef TOOLS_SERVICE_INPUTS_H_
#define TOOLS_SERVICE_INPUTS_H_

#include <atomic>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/formats.h"
#include "sudoku/batch.h"
#include "tools/service/request.h"

namespace gavotte::service {

// The puzzles of a source, whether they are in inputs or in memory.
class PuzzleInput {
 public:
  PuzzleInput(const Source& source, const sudoku::ReadOptions& options);

  void ExamineAll(const sudoku::BatchOptions& options,
                  const sudoku::NewBatchHandler& new_handler);

  // As in `sudoku::Reader`. `examined` is the number of records so far.
  double progress(uint64_t examined) const;
  std::vector<std::string> errors() const;
  std::vector<sudoku::InputSummary> summaries() const;

 private:
  const Source& source_;
  std::optional<sudoku::Reader> reader_;
};

// As messages give it.
std::string NameOf(const sudoku::Input& input);

// Setting `stop` ends the reading of a file.
absl::StatusOr<std::string> ReadWhole(const sudoku::Input& input,
                                      size_t max_bytes,
                                      const std::atomic<bool>& stop);

// Under `kAuto`, the extension .csv or .tsv means a matrix.
absl::StatusOr<dlx::Problem> ReadProblem(const sudoku::Input& input,
                                         dlx::Format format,
                                         std::vector<std::string>& warnings,
                                         const std::atomic<bool>& stop,
                                         dlx::Layout* layout = nullptr);

// The failure to read or understand an input, with its name.
absl::Status InputError(const sudoku::Input& input, const absl::Status& cause);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_INPUTS_H_
