#include "sudoku/import/text/text.h"

#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/values/cell_census.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/import/parsing/line_parser.h"
#include "sudoku/import/shapes/cell_lists.h"
#include "sudoku/import/shapes/links.h"
#include "sudoku/import/shapes/roles.h"
#include "sudoku/import/shapes/shape.h"
#include "sudoku/import/text/board_collector.h"
#include "sudoku/import/text/pictures.h"
#include "sudoku/import/text/setter_lines.h"
#include "sudoku/import/text/text_words.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// A title in a spreadsheet has the rest of its row after it.
std::string_view TrimTitle(std::string_view title) {
  return title.substr(0, title.find_last_not_of(",;") + 1);
}

bool IsComment(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") ||
         line.starts_with('%');
}

constexpr size_t kPeek = 10;

// Whether a line begins like a 9x9 puzzle, and so not like "Solution:",
// ".AntiKnight", "15 r1c1" or a map of regions. It looks at `kPeek` bytes.
inline bool BeginsLikePuzzle(std::string_view line) {
  // Blanks fall at random, so a branch on them would be mispredicted.
  int faults = 0;
  for (int i = 0; i < 3; ++i)
    faults += static_cast<int>(line[i] != '.') -
              static_cast<int>(text::IsDigit(line[i]));
  const int repeats = static_cast<int>(line[0] == line[1]) +
                      static_cast<int>(line[0] == line[9]);
  return faults + repeats * static_cast<int>(line[0] > '0') == 0;
}

bool HaveSameAnswer(const Record& a, const Record& b) {
  if (a.malformed() || b.malformed()) return a.error == b.error;
  return a.puzzle.rules == b.puzzle.rules && a.puzzle.clues == b.puzzle.clues &&
         a.puzzle.candidates == b.puzzle.candidates && a.unread == b.unread &&
         a.has_claim == b.has_claim && (!a.has_claim || a.claimed == b.claimed);
}

class TextParser final : public LineParser {
 public:
  explicit TextParser(const ReadOptions& options)
      : options_(options),
        symbols_(options.symbols ? &*options.symbols : nullptr),
        reader_(options),
        boards_(TextRecords(reader_, options)) {}

  // At a pause, the puzzles in hand are answered, but reading goes on as if
  // they had not been. When they come up for real, they are dropped if they are
  // still the same.
  size_t Parse(std::string_view bytes, Supply supply,
               RecordBatch& out) override {
    size_t used = 0;
    for (bool again = true; again;) {
      const size_t first = out.size();
      used += LineParser::Parse(bytes.substr(used), supply, out);
      const bool was_full = out.full();
      DropAnswered(first, out);
      again = was_full && !out.full();
    }
    if (supply == Supply::kStalled && !out.full()) Answer(out);
    return used;
  }

  // A program that sends one line at a time should not wait for a stall each
  // time.
  void AnswerEarly(RecordBatch& out) override {
    if (boards_.records().expects_nothing() && !boards_.has_rows()) Answer(out);
  }

 private:
  void Answer(RecordBatch& out) {
    RecordBatch preview;
    boards_.Preview(preview);
    for (const Record& record : preview.records()) {
      if (answered_.empty() || record.line > answered_.back().line)
        answered_.push_back(out.Add(0) = record);
    }
  }

  void DropAnswered(size_t position, RecordBatch& out) {
    while (!answered_.empty() && position < out.size()) {
      Record& record = out.records()[position];
      if (answered_.front().line < record.line) {
        // It became a part of the record before, which has been refused for
        // that.
        answered_.pop_front();
      } else if (HaveSameAnswer(answered_.front(), record)) {
        answered_.pop_front();
        out.Remove(position);
      } else {
        record.error =
            "this puzzle was answered during a pause, and what came after "
            "changes it; send each puzzle whole, or use a file";
        answered_.pop_front();
        ++position;
      }
    }
  }

  // The fast path for lines that are a 9x9 puzzle and nothing else.
  size_t TakeQuickly(std::string_view bytes, RecordBatch& out) override {
    constexpr size_t kLength = 81;
    TextRecords& records = boards_.records();
    if (boards_.has_rows() || !records.is_plain() || !boards_.title().empty() ||
        bytes.size() < kPeek || !BeginsLikePuzzle(bytes))
      return 0;
    if (!records.empty()) {
      // A bare line of this length adds nothing to the held record, unless that
      // is a solution that came first.
      if (records.holds_solution() || bytes.size() <= kLength ||
          FindLineEnd(bytes) != kLength ||
          bytes.substr(0, kLength).find_first_not_of("0123456789.") !=
              bytes.npos)
        return 0;
      records.Release(out);
    }
    size_t taken = 0;
    while (!out.full() && bytes.size() - taken > kLength + 2 + kPeek) {
      const std::string_view puzzle(&bytes[taken], kLength);
      std::string_view after(&bytes[taken + kLength], 2 + kPeek);
      const size_t ending = after[0] == '\n'            ? 1
                            : after.starts_with("\r\n") ? 2
                                                        : 0;
      after.remove_prefix(ending);
      if (ending == 0 || !BeginsLikePuzzle(after)) break;
      if (!reader_.decoder().ReadPlainPuzzle(puzzle, out.Add(line() + 1))) {
        out.Remove(out.size() - 1);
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
    std::string_view grid = trimmed;
    if (const std::string_view appendix = TakeAppendix(grid);
        !appendix.empty()) {
      if (!grid.empty() && reader_.ExpectBoardIn(appendix)) {
        reader_.decoder().ExpectBoard({});
        const std::string title = boards_.Interrupt(out);
        reader_.ExpectBoardIn(appendix);
        boards_.records().Add({.text = grid, .line = this->line(), .id = title},
                              out);
      } else if (!grid.empty()) {
        TakeLine(grid, out);
      }
      boards_.Interrupt(out);
      return boards_.records().AddAppendix(appendix, this->line(), out);
    }
    if (TakeSetterLine(trimmed, out) || TakeHodoku(trimmed, out) ||
        TakeField(trimmed, out) || TakePuzzleAmongWords(trimmed, out))
      return;
    if (trimmed.starts_with(kIdLead)) return boards_.AddTitle(trimmed, out);

    for (const std::string_view opener : {" #", "\t#", " //"}) {
      line = line.substr(0, line.find(opener));
    }
    Row row{.line = this->line()};
    const LineKind kind = ClassifyLine(line, symbols_, row);
    if (TakeCellCensus(line).is_list() && !IsHeading(row) &&
        (kind != LineKind::kRow || row.split.cells.size() < kMinSize ||
         line.find_first_of("rR([") != line.npos))
      return TakeTitle(trimmed, out);
    switch (kind) {
      case LineKind::kEmpty:
        return boards_.AddEmptyLine(out);
      case LineKind::kFrame:
        return boards_.AddFrameLine();
      case LineKind::kRow:
        if (row.split.cells.size() <= kLongestRow)
          return boards_.AddRow(line, std::move(row), out);
        return TakeCells(trimmed, row.split.cells, out);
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
    // A comment may name a variant for the whole file, but cells only in
    // passing.
    if (!comment.starts_with("# malformed") &&
        TakeCellCensus(comment).cells == 0)
      boards_.records().AddTitle(text::Trim(comment.substr(1)), line(), out);
  }

  // One record for each run of such lines is enough.
  void TakeBinary(RecordBatch& out) {
    constexpr uint64_t kSameRun = 16;
    if (last_binary_line_ == 0 || line() > last_binary_line_ + kSameRun) {
      boards_.Interrupt(out);
      boards_.records().AddError(line(), "this is binary data, not text", "",
                                 out);
    }
    last_binary_line_ = line();
  }

  void TakeProse(std::string_view prose, const Row& row, RecordBatch& out) {
    const Cells& cells = row.split.cells;
    const auto cell_like =
        std::count_if(cells.begin(), cells.end(), [](std::string_view cell) {
          return IsBlankMark(cell) || text::IsDigit(cell[0]);
        });
    const bool one_word = prose.find_first_of(" \t/") == prose.npos;
    if (cells.size() > 50 && (10 * cell_like > 7 * std::ssize(cells) ||
                              (one_word && SideOf(cells.size()) != 0))) {
      return TakeCells(prose, cells, out);
    }
    TakeTitle(prose, out);
    // The rows of a map in letters look like words, but make a square.
    if (cells.size() != map_width_ || map_line_ + map_rows_ != line()) {
      map_.clear();
      map_rows_ = 0;
      map_line_ = line();
      map_width_ = cells.size();
    }
    if (map_width_ > kMaxSize || map_rows_ == map_width_) return;
    map_.append(prose).push_back('\n');
    if (++map_rows_ == map_width_ && IsMap(SplitGrid(map_).cells))
      boards_.records().AddMap(map_line_, text::Trim(map_), out);
  }

  void TakeTitle(std::string_view title, RecordBatch& out) {
    constexpr size_t kLongestTitle = 80;
    const bool worded = std::ranges::any_of(title, absl::ascii_isalpha);
    boards_.AddTitle(
        worded && title.size() <= kLongestTitle ? TrimTitle(title) : "", out);
    boards_.records().AddTitle(TrimTitle(title), line(), out);
  }

  bool TakeSetterLine(std::string_view line, RecordBatch& out) {
    const std::optional<SetterLine> found = FindSetterText(line);
    if (!found) return false;
    TextRecords& records = boards_.records();
    const std::string title = boards_.Interrupt(out);
    records.AddSetterText({.text = found->text,
                           .line = this->line(),
                           .id = found->label.empty() ? title : found->label,
                           .comment = found->remarks},
                          out);
    return true;
  }

  bool TakeHodoku(std::string_view line, RecordBatch& out) {
    std::optional<HodokuLine> found = SplitHodokuLine(line);
    if (!found) return false;
    Record& record = TakePuzzle(found->puzzle, out);
    if (record.malformed()) return true;
    record.error = found->error;
    record.source_text = line;
    if (record.puzzle.rules.size() == 9)
      record.puzzle.candidates = std::move(found->candidates);
    return true;
  }

  // Lines of TOML, INI and source code. Returns whether nothing more is to be
  // done.
  bool TakeField(std::string_view line, RecordBatch& out) {
    if (line.starts_with("[[") && line.ends_with("]]") &&
        absl::ascii_isalpha(line[2])) {
      boards_.Interrupt(out);
      boards_.records().BeginSection(out);
    }
    const std::optional<LineField> field = SplitFieldLine(line);
    if (!field || IsLink(line)) return false;
    // A line of several fields is one record.
    if (field->value.find_first_of(":=") != line.npos &&
        !FindPuzzlesInLine(line, symbols_).empty())
      return false;
    JsonTape tape;
    const ValueTree word = ValueTree::Of(field->value, this->line());
    const bool is_list = field->value.starts_with('[') &&
                         tape.Parse(field->value, false, this->line()) ==
                             JsonTape::Outcome::kComplete &&
                         tape.position() == field->value.size();
    const Value& value = is_list ? *tape.root() : *word.root();
    const Meaning meaning = MeaningOf(field->name);
    if (meaning.rule == RuleName::kNone && !is_list) return false;
    const Shape shape = ShapeOf(value, reader_.decoder());
    // "Killer 12:" before a grid is only its id.
    if (meaning.rule == RuleName::kNone
            ? shape == Shape::kNone && meaning.marks == Marks::kNone &&
                  value.size() > 0 && value.front().is_container()
            : shape == Shape::kNone || meaning.role == Role::kNeverGrid) {
      boards_.Interrupt(out);
      if (boards_.records().AddField(field->name, value)) return true;
      if (shape != Shape::kNone) return true;
    }
    if (!is_list) return false;
    const bool is_mask =
        meaning.marks != Marks::kNone && ReadMask(value, 9, /*from_zero=*/true);
    if (!is_mask && (shape == Shape::kOpenGrid || shape == Shape::kFullGrid)) {
      boards_.Interrupt(out);
      const GridText grid = SplitValue(value);
      boards_.records().Add({.text = line,
                             .cells = &grid,
                             .line = this->line(),
                             .id = field->name,
                             .label = field->name},
                            out);
      return true;
    }
    // A list of nine cells may be a row with its label.
    if (!is_mask && (shape != Shape::kNone || (meaning.marks == Marks::kNone &&
                                               !IsGridLike(value, 2 * 9))))
      return false;
    boards_.Interrupt(out);
    boards_.records().AddUnread(this->line());
    return true;
  }

  bool TakePuzzleAmongWords(std::string_view line, RecordBatch& out) {
    const std::vector<LinePuzzle> puzzles = FindPuzzlesInLine(line, symbols_);
    for (const LinePuzzle& puzzle : puzzles) {
      Record& record = TakePuzzle(puzzle, out);
      for (const std::string_view words :
           {line, std::string_view(puzzle.remarks)})
        RefuseRulesIn(words, record);
      if (puzzle.has_struck)
        Raise({options_.rules || IsIgnored("comment", options_)
                   ? Objection::Weight::kNone
                   : Objection::Weight::kRefusal,
               "the numbers after the grid may be struck-out candidates, which "
               "are read only in HoDoKu's library form"},
              "comment", record);
      if (puzzles.size() == 1) record.source_text = line;
    }
    return !puzzles.empty();
  }

  // As in { clues: "53..7", variant: "diagonal" }.
  void RefuseRulesIn(std::string_view words, Record& record) {
    if (record.malformed() ||
        (words.find(':') == words.npos && words.find('=') == words.npos))
      return;
    for (const absl::string_view part :
         absl::StrSplit(text::Absl(words), absl::ByAnyChar(",;"))) {
      const std::optional<LineField> field =
          SplitFieldLine({part.data(), part.size()});
      if (!field) continue;
      const ValueTree value = ValueTree::Of(field->value, line());
      // "Killer 12:" before a grid is only its id.
      const bool is_id = MeaningOf(field->name).role != Role::kNeverGrid &&
                         !FindPuzzlesInLine(field->value, symbols_).empty();
      if (!is_id && MayHoldRule(field->name, *value.root(),
                                record.puzzle.rules.size(), options_))
        record.error = RefusalOf(
            field->name,
            "rules are not read from plain text; use `rules`, JSON or YAML");
    }
  }

  Record& TakePuzzle(const LinePuzzle& puzzle, RecordBatch& out) {
    const std::string title = TitleOfLine(out);
    return boards_.records().Add(
        {.text = puzzle.grid,
         .line = line(),
         .id = puzzle.label,
         .label = puzzle.label.empty() ? title : puzzle.label,
         .solution = puzzle.solution,
         .comment = puzzle.remarks},
        out);
  }

  // A whole grid on one line, with its cells apart.
  void TakeCells(std::string_view text, const Cells& cells, RecordBatch& out) {
    const GridText grid{.cells = cells};
    boards_.records().Add({.text = text,
                           .cells = &grid,
                           .line = line(),
                           .label = TitleOfLine(out)},
                          out);
  }

  // "Solutions" heads a whole list of lines, and so labels none of them.
  std::string TitleOfLine(RecordBatch& out) {
    const std::string title = boards_.Interrupt(out);
    const std::vector<std::string> words = WordsOf(title);
    return !words.empty() && words.back().ends_with('s') ? "" : title;
  }

  void Release(Supply supply, RecordBatch& out) override {
    if (supply != Supply::kEnd) return;
    boards_.Interrupt(out);
    boards_.records().Finish(out);
  }

  const ReadOptions& options_;
  const Symbols* symbols_;
  RecordReader reader_;
  BoardCollector boards_;
  std::deque<Record> answered_;
  uint64_t last_binary_line_ = 0;
  // The last run of lines of words that are equally long.
  std::string map_;
  uint64_t map_line_ = 0;
  size_t map_rows_ = 0;
  size_t map_width_ = 0;
};

}  // namespace

std::vector<Record> FindGridsInText(std::string_view text) {
  // A prompt may show some solved examples beside its puzzle.
  constexpr size_t kEnough = 64;
  // The caller weighs the words around the grids.
  const ReadOptions options{.ignored_fields = {"title", "comment"}};
  RecordBatch batch;
  batch.Reset(kEnough);
  TextParser(options).Parse(text, Supply::kEnd, batch);
  if (batch.full()) batch.Add(0).error = "there are too many grids";
  return {batch.records().begin(), batch.records().end()};
}

std::unique_ptr<Parser> NewTextParser(std::string_view sample,
                                      const ReadOptions& options) {
  if (HasPictures(sample, options)) return NewPictureParser(options);
  return std::make_unique<TextParser>(options);
}

}  // namespace gavotte::sudoku::forms::importer
