#include "tools/service/inputs.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "sudoku/file.h"

namespace gavotte::service {

PuzzleInput::PuzzleInput(const Source& source,
                         const sudoku::ReadOptions& options)
    : source_(source) {
  if (!source.grids) reader_.emplace(source.inputs, options);
}

void PuzzleInput::ExamineAll(const sudoku::BatchOptions& options,
                             const sudoku::NewBatchHandler& new_handler) {
  if (reader_) return sudoku::ExamineAll(*reader_, options, new_handler);
  sudoku::ExamineAll(*source_.grids, options, new_handler);
}

double PuzzleInput::progress(uint64_t examined) const {
  return reader_ ? reader_->progress()
                 : static_cast<double>(examined) /
                       static_cast<double>(source_.grids->size);
}

std::vector<std::string> PuzzleInput::errors() const {
  return reader_ ? reader_->errors() : std::vector<std::string>();
}

std::vector<sudoku::InputSummary> PuzzleInput::summaries() const {
  return reader_ ? reader_->summaries() : std::vector<sudoku::InputSummary>();
}

std::string NameOf(const sudoku::Input& input) {
  return input.name == "-" ? "<stdin>" : input.name;
}

absl::StatusOr<std::string> ReadWhole(const sudoku::Input& input,
                                      size_t max_bytes,
                                      const std::atomic<bool>& stop) {
  return input.text ? sudoku::DecodeWholeFile(*input.text, max_bytes, stop)
                    : sudoku::ReadWholeFile(input.name, max_bytes, stop);
}

absl::StatusOr<dlx::Problem> ReadProblem(const sudoku::Input& input,
                                         dlx::Format format,
                                         std::vector<std::string>& warnings,
                                         const std::atomic<bool>& stop,
                                         dlx::Layout* layout) {
  const absl::StatusOr<std::string> text =
      ReadWhole(input, dlx::kMaxProblemBytes, stop);
  if (!text.ok()) return text.status();
  const std::string name =
      absl::AsciiStrToLower(absl::StripSuffix(input.name, ".gz"));
  if (format == dlx::Format::kAuto &&
      (name.ends_with(".csv") || name.ends_with(".tsv")))
    format = dlx::Format::kMatrix;
  return dlx::ParseProblem(*text, format, &warnings, layout);
}

absl::Status InputError(const sudoku::Input& input, const absl::Status& cause) {
  return {cause.code(), absl::StrCat(NameOf(input), ": ", cause.message())};
}

}  // namespace gavotte::service
