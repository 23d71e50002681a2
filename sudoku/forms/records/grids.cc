// Grids as plain text.

#include <algorithm>

#include "absl/strings/str_split.h"
#include "sudoku/forms/records/record_reader.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/values/json_text.h"
#include "sudoku/render.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

// Whether pencil marks in this form would read back as they are. The 64 marks
// of a 4x4 grid, say, would be an 8x8 puzzle.
bool ReadsBack(const std::string& marks, const Record& record) {
  if (forms::HasOtherBoard(record)) return false;
  const Record read = ReadGrid(marks);
  return !read.malformed() &&
         FormatCandidates(read) == FormatCandidates(record);
}

// Whether a line with this id cannot be taken for a puzzle, a table's row or
// YAML.
bool IsPlainId(const std::string& id) {
  constexpr size_t kLongestWord = 23;
  const std::vector<std::string> words = absl::StrSplit(id, ' ');
  return !id.empty() && id == text::Printable(text::Trim(id)) &&
         id.find_first_of("\",;:|{[~") == id.npos &&
         id.find_first_of("'*&!>%@`-") != 0 &&
         std::ranges::all_of(words, [](const std::string& word) {
           return word.size() <= kLongestWord &&
                  std::ranges::count_if(word, [](char c) {
                    return text::IsDigit(c) || c == '.';
                  }) < kMinSize * kMinSize;
         });
}

// Appends the marks if they read back, or else the clues, and then the
// appendix.
void AppendWithRest(const std::string& marks, const std::string& clues,
                    forms::JsonMembers rest, const Record& record,
                    std::string& out) {
  const bool shows_marks = !marks.empty() && ReadsBack(marks, record);
  out += shows_marks ? marks : clues;
  if (!marks.empty() && !shows_marks)
    rest.emplace_back("candidates", text::JsonString(FormatCandidates(record)));
  if (!record.puzzle.rules.is_classic())
    rest.emplace_back("rules", FormatRules(record.puzzle.rules));
  if (!record.unread.empty()) {
    rest.emplace_back("unread", forms::FormatUnread(record.unread));
    rest.emplace_back("meta", absl::StrCat("{", record.meta, "}"));
  }
  if (!rest.empty())
    absl::StrAppend(&out, out.ends_with('\n') ? "" : " ",
                    text::Absl(forms::kAppendixLead),
                    text::Printable(forms::JsonObject(rest)));
  if (!out.ends_with('\n')) out += '\n';
}

}  // namespace

void AppendPuzzleLine(const Record& record, std::string& out) {
  const bool has_marks = !record.puzzle.candidates.empty();
  if (!has_marks && record.puzzle.rules.is_classic() && record.unread.empty())
    return AppendGrid(record.puzzle.clues, record, Layout::kLine, out);
  AppendWithRest(has_marks ? FormatCandidates(record) : "",
                 record.symbols.Format(record.puzzle.clues), {}, record, out);
}

void AppendPuzzleText(const Record& record, std::string& out) {
  const std::string id = record.IdText();
  // Another board must be known before its rows, so it stays on one line.
  if (forms::HasOtherBoard(record)) {
    forms::JsonMembers rest;
    if (!record.id.empty()) rest.emplace_back("id", record.id);
    return AppendWithRest(
        record.puzzle.candidates.empty() ? "" : FormatCandidates(record),
        record.symbols.Format(record.puzzle.clues), rest, record, out);
  }
  const bool is_plain = IsPlainId(id);
  if (is_plain) absl::StrAppend(&out, "id: ", id, "\n");
  // A full grid might pass for the solution of the one above it.
  if (!is_plain && std::ranges::count(record.puzzle.clues, 0) == 0)
    out += "Puzzle:\n";
  forms::JsonMembers rest;
  if (!is_plain && !record.id.empty()) rest.emplace_back("id", record.id);
  AppendWithRest(record.puzzle.candidates.empty()
                     ? ""
                     : DrawCandidates(record, record.puzzle),
                 DrawGrid(record, record.puzzle.clues), rest, record, out);
}

void AppendClaimText(const Record& record, std::string& out) {
  if (!forms::HasOtherBoard(record))
    return absl::StrAppend(&out, "Solution:\n",
                           DrawGrid(record, record.claimed));
  absl::StrAppend(
      &out, text::Absl(forms::kAppendixLead),
      forms::JsonObject({{"solution", text::JsonString(record.symbols.Format(
                                          record.claimed))}}),
      "\n");
}

void AppendGrid(const Grid& grid, const Record& record, Layout layout,
                std::string& out) {
  const Board& board = record.puzzle.rules.board();
  if (layout == Layout::kLine || board.num_cells() > board.area()) {
    record.symbols.Append(grid, out);
    out += '\n';
    return;
  }

  const bool zero_is_blank = layout == Layout::kSpacedRows &&
                             record.symbols.DigitOf("0") == 0 &&
                             record.symbols.DigitOf("1") == 1;
  for (Cell cell = 0; cell < std::ssize(grid); ++cell) {
    out += board.is_hole(cell) ? " "
           : grid[cell] == 0 && zero_is_blank
               ? "0"
               : record.symbols.symbol(grid[cell]);
    if (board.PlaceOf(cell).second + 1 == board.num_columns()) {
      out += '\n';
    } else if (layout == Layout::kSpacedRows) {
      out += ' ';
    }
  }
}

std::string FormatCandidates(const Record& record) {
  const Puzzle& puzzle = record.puzzle;
  std::string marks;
  for (Cell cell = 0; cell < puzzle.rules.num_cells(); ++cell) {
    for (int digit = 1; digit <= puzzle.rules.size(); ++digit) {
      marks += record.symbols.symbol(
          (puzzle.Allowed(cell) & DigitBit(digit)) != 0 ? digit : 0);
    }
  }
  return marks;
}

}  // namespace gavotte::sudoku
