// The table of problem formats. Detection, `--input-format` and its help all
// follow from it; docs/extending.md says how to add a row.

#ifndef DLX_INTERNAL_FORMATS_TABLE_H_
#define DLX_INTERNAL_FORMATS_TABLE_H_

#include <optional>
#include <string>
#include <string_view>

#include "dlx/formats.h"
#include "dlx/internal/formats/problem_reader.h"

namespace gavotte::dlx::internal {

struct FormatRow {
  std::string_view name;
  std::string_view about;
  std::string_view title;  // As in "read as a 0/1 matrix".
  void (*read)(std::string_view text, ProblemReader& reader) = nullptr;
  // Null if it is never detected. The first row to recognise a text gets it,
  // and Knuth's form gets what none does.
  bool (*recognises)(std::string_view text) = nullptr;
};

void ReadKnuth(std::string_view text, ProblemReader& reader);
void ReadJson(std::string_view text, ProblemReader& reader);
bool LooksLikeJson(std::string_view text);
void ReadMatrix(std::string_view text, ProblemReader& reader);
bool LooksLikeMatrix(std::string_view text);
void ReadOrlib(std::string_view text, ProblemReader& reader);
bool LooksLikeOrlib(std::string_view text);

// In the order of `Format`. New rows go at the end.
inline constexpr FormatRow kFormats[] = {
    {"auto", "told from the content", "any form"},
    {"dlx", "Knuth's text form", "Knuth's form", ReadKnuth},
    {"json", "items and options, named sets or a matrix", "JSON", ReadJson,
     LooksLikeJson},
    {"csv", "a 0/1 matrix with a row for each option", "a 0/1 matrix",
     ReadMatrix, LooksLikeMatrix},
    {"orlib", "set partitioning from the OR-Library", "the OR-Library's form",
     ReadOrlib, LooksLikeOrlib},
};

struct ExportRow {
  std::string_view name;
  std::string_view about;
  absl::StatusOr<std::string> (*write)(const Problem& problem);
  std::optional<Format> read_as;  // None if it is only for other programs.
};

absl::StatusOr<std::string> WriteJson(const Problem& problem);
absl::StatusOr<std::string> WriteMatrix(const Problem& problem);
absl::StatusOr<std::string> WriteLp(const Problem& problem);
absl::StatusOr<std::string> WriteCnf(const Problem& problem);
// An item as Knuth's form declares it: "a", "2|a" or "1:3|a".
std::string ItemWord(const Problem& problem, Item item);

// In the order of `Export`.
inline constexpr ExportRow kExports[] = {
    {"dlx", "Knuth's text form", FormatProblem, Format::kKnuth},
    {"json", "an object with items and options", WriteJson, Format::kJson},
    {"csv", "a 0/1 matrix, without colours", WriteMatrix, Format::kMatrix},
    {"lp", "an integer programme", WriteLp},
    {"cnf", "clauses for a SAT solver, without costs", WriteCnf},
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_FORMATS_TABLE_H_
