// Plain text: one puzzle a line, or grids drawn over several lines.

#include <algorithm>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/read/grid/board.h"
#include "sudoku/read/grid/grid_decoder.h"
#include "sudoku/read/syntax/board_collector.h"
#include "sudoku/read/syntax/line_parser.h"
#include "sudoku/read/syntax/table.h"

namespace gavotte::sudoku::reading {
namespace {

constexpr std::string_view kBetweenWords = " \t,;:|\"'=";
// Anything longer cannot be a row with its two labels.
constexpr size_t kLongestRow = kMaxSize + 2;

std::string_view TrimSeparators(std::string_view text) {
  text.remove_prefix(
      std::min(text.find_first_not_of(kBetweenWords), text.size()));
  return text.substr(0, text.find_last_not_of(kBetweenWords) + 1);
}

// A title in a spreadsheet has the rest of its row after it.
std::string_view TrimTitle(std::string_view title) {
  return title.substr(0, title.find_last_not_of(",;") + 1);
}

bool IsComment(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") ||
         line.starts_with('%');
}

// Hashes and numbers may be as long as a small puzzle, but have no blanks.
bool IsPuzzleWord(std::string_view word, const Symbols* symbols) {
  if (word.size() <= kLongestRow && word.size() != 16) return false;
  // A ruled line.
  if (word.find_first_not_of(".-_*+~") == word.npos &&
      word.find_first_not_of('.') != word.npos)
    return false;
  const Cells cells = SplitCells(word).cells;
  const auto blanks = std::count_if(
      cells.begin(), cells.end(),
      [](std::string_view cell) { return cell == "0" || IsBlankMark(cell); });
  if (word.size() == 16) return word.find_first_not_of("01234.") == word.npos;
  return LooksLikeCells(cells, symbols) &&
         (cells.size() > 64 || 4 * blanks > std::ssize(cells) ||
          word.find_first_not_of("12345678") == word.npos);
}

// Removes and returns the first word of `text` that is a puzzle or nearly one,
// and sets `before` to what precedes it.
std::string_view TakePuzzleWord(std::string_view& text, const Symbols* symbols,
                                std::string_view& before) {
  for (size_t start = 0; start < text.size();) {
    const size_t end =
        std::min(text.find_first_of(kBetweenWords, start), text.size());
    std::string_view word = text.substr(start, end - start);
    if (const size_t hash = word.find('#');
        hash != word.npos && SideOf(hash) != 0) {
      word = word.substr(0, hash);
    }
    if (IsPuzzleWord(word, symbols)) {
      before = TrimSeparators(text.substr(0, start));
      text.remove_prefix(start + word.size());
      return word;
    }
    start = end + 1;
  }
  return {};
}

class TextParser final : public LineParser {
 public:
  explicit TextParser(const ReadOptions& options)
      : symbols_(options.symbols ? &*options.symbols : nullptr),
        decoder_(options),
        boards_(decoder_) {}

 private:
  size_t TakeQuickly(std::string_view bytes, RecordBatch& out) override {
    constexpr size_t kLength = 81;
    if (!boards_.empty()) return 0;
    size_t taken = 0;
    while (!out.full() && bytes.size() - taken > kLength) {
      const std::string_view after = bytes.substr(taken + kLength);
      const size_t ending = after[0] == '\n'            ? 1
                            : after.starts_with("\r\n") ? 2
                                                        : 0;
      if (ending == 0) break;
      if (!decoder_.ReadPlainPuzzle(bytes.substr(taken, kLength),
                                    out.Add(line() + 1))) {
        out.RemoveLast();
        break;
      }
      NextLine();
      taken += kLength + ending;
    }
    return taken;
  }

  void TakeLine(std::string_view line, RecordBatch& out) override {
    const std::string_view trimmed = text::Trim(line);
    if (IsComment(trimmed)) return TakeComment(trimmed, out);
    if (line.find('\0') != line.npos) return TakeBinary(out);
    if (TakePuzzleAmongWords(trimmed, out)) return;

    for (const std::string_view opener : {" #", "\t#", " //"}) {
      line = line.substr(0, line.find(opener));
    }
    Row row{.line = this->line()};
    switch (ClassifyLine(line, symbols_, row)) {
      case LineKind::kEmpty:
        return boards_.AddEmptyLine(out);
      case LineKind::kFrame:
        return boards_.AddFrameLine();
      case LineKind::kRow:
        if (row.split.cells.size() <= kLongestRow)
          return boards_.AddRow(line, std::move(row), out);
        return decoder_.ReadPuzzle(GridText{.cells = row.split.cells},
                                   AddRecord(out));
      case LineKind::kOther:
        return TakeProse(trimmed, row, out);
    }
  }

  void TakeComment(std::string_view comment, RecordBatch& out) {
    // Grids drawn with `#` have it at both ends of each row.
    if (comment.size() > 1 && comment[0] == '#' && comment.ends_with('#')) {
      std::string redrawn(comment);
      std::replace(redrawn.begin(), redrawn.end(), '#', '|');
      Row row{.line = line()};
      const LineKind kind = ClassifyLine(redrawn, symbols_, row);
      if (kind == LineKind::kRow && row.split.cells.size() <= kLongestRow) {
        boards_.AddRow(redrawn, std::move(row), out);
      }
      return;
    }
    boards_.AddEmptyLine(out);
  }

  // One record for each run of such lines is enough.
  void TakeBinary(RecordBatch& out) {
    constexpr uint64_t kSameRun = 16;
    if (last_binary_line_ == 0 || line() > last_binary_line_ + kSameRun) {
      AddRecord(out).error = "this is binary data, not text";
    }
    last_binary_line_ = line();
  }

  void TakeProse(std::string_view prose, const Row& row, RecordBatch& out) {
    constexpr size_t kLongestTitle = 80;
    const Cells& cells = row.split.cells;
    const auto cell_like =
        std::count_if(cells.begin(), cells.end(), [](std::string_view cell) {
          return IsBlankMark(cell) || text::IsDigit(cell[0]);
        });
    const bool one_word = prose.find_first_of(" \t/") == prose.npos;
    if (cells.size() > 50 && (10 * cell_like > 7 * std::ssize(cells) ||
                              (one_word && SideOf(cells.size()) != 0))) {
      decoder_.ReadPuzzle(GridText{.cells = cells}, AddRecord(out));
    } else {
      const bool worded =
          std::any_of(prose.begin(), prose.end(), absl::ascii_isalpha);
      boards_.AddTitle(
          worded && prose.size() <= kLongestTitle ? TrimTitle(prose) : "", out);
    }
  }

  // "id puzzle solution remarks", in which only the puzzle is needed.
  bool TakePuzzleAmongWords(std::string_view line, RecordBatch& out) {
    if (IsScientific(line.substr(0, line.find_first_of(" \t;")))) {
      decoder_.ReadPuzzle(line.substr(0, line.find_first_of(" \t;")),
                          AddRecord(out));
      return true;
    }
    std::string_view rest = line;
    std::string_view id;
    const std::string_view puzzle = TakePuzzleWord(rest, symbols_, id);
    // Alone, 16 cells may be a row of a larger grid.
    if (puzzle.empty() || (puzzle.size() == 16 && line.size() == 16))
      return false;

    // A 9x9 puzzle with spaces in it is not a smaller one among words.
    if (puzzle.size() < 81 &&
        line.find_first_not_of("0123456789. ") == line.npos &&
        std::ssize(line) - std::count(line.begin(), line.end(), ' ') == 81)
      return false;

    Record* record = &AddRecord(out);
    decoder_.ReadPuzzle(puzzle, *record);
    if (!id.empty()) record->id = text::JsonString(id);
    std::string remarks;
    for (std::string_view between;;) {
      const std::string_view word = TakePuzzleWord(rest, symbols_, between);
      if (word.empty()) break;
      if (!between.empty()) absl::StrAppend(&remarks, text::Absl(between), " ");
      // A second grid with blanks is a second puzzle.
      if (word.size() == puzzle.size() &&
          word.find_first_of(".0") != word.npos) {
        record = &AddRecord(out);
        decoder_.ReadPuzzle(word, *record);
      } else if (word.size() > kLongestRow || word.size() == puzzle.size()) {
        GridDecoder::ReadClaim(word, *record);
      }
    }
    remarks += TrimSeparators(rest);
    const std::string_view comment =
        text::Trim(std::string_view(remarks).substr(
            std::min(remarks.find_first_not_of("#/"), remarks.size())));
    if (!comment.empty())
      record->meta = R"("comment":)" + text::JsonString(comment);
    return true;
  }

  Record& AddRecord(RecordBatch& out) {
    boards_.ReleaseAll(out);
    return out.Add(line());
  }

  void Release(Supply supply, RecordBatch& out) override {
    if (supply == Supply::kEnd) {
      boards_.ReleaseAll(out);
    } else {
      boards_.ReleaseComplete(out);
    }
  }

  const Symbols* symbols_;
  GridDecoder decoder_;
  BoardCollector boards_;
  uint64_t last_binary_line_ = 0;
};

}  // namespace

std::unique_ptr<Parser> NewTextParser(std::string_view /*sample*/,
                                      const ReadOptions& options) {
  return std::make_unique<TextParser>(options);
}

}  // namespace gavotte::sudoku::reading
