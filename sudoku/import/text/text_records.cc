#include "sudoku/import/text/text_records.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/cell_census.h"
#include "sudoku/import/shapes/grid_values.h"
#include "sudoku/import/shapes/links.h"
#include "sudoku/import/shapes/shape.h"
#include "sudoku/import/text/text_words.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr char kUnclearLines[] =
    "it is not clear whether this line and the one beside it are one puzzle; "
    "put "
    "a puzzle on one line, and end it with a dot";

std::string DigitsOfLabel(std::string_view label) {
  std::string digits(label);
  std::erase_if(digits, [](char c) { return !text::IsDigit(c); });
  return digits;
}

bool Agree(const Grid& clues, const Grid& full) {
  return std::equal(
      clues.begin(), clues.end(), full.begin(), full.end(),
      [](uint8_t clue, uint8_t digit) { return clue == 0 || clue == digit; });
}

// A map is no sound puzzle, which spares most grids the closer look.
bool IsMapText(const TextGrid& text, const Record& record) {
  const Grid& clues = record.puzzle.clues;
  if (HasOtherBoard(record)) return false;
  if (!record.malformed() &&
      std::ranges::adjacent_find(
          clues, [](int a, int b) { return a == b && a != 0; }) == clues.end())
    return false;
  return text.cells != nullptr ? IsMap(text.cells->cells)
                               : FindSetterForm(text.text) == nullptr &&
                                     IsMap(SplitGrid(text.text).cells);
}

}  // namespace

Record TextRecords::Build(const TextGrid& text) const {
  GridDecoder& decoder = reader_->decoder();
  Record record{.line = text.line};
  if (text.cells != nullptr) {
    decoder.ReadPuzzle(*text.cells, record);
  } else if (!decoder.ReadPlainPuzzle(text.text, record)) {
    ReadPuzzleValue(*ValueTree::Of(text.text).root(), 0, decoder, record);
  }
  if (!text.solution.empty())
    ReadSecondGrid(*ValueTree::Of(text.solution).root(), decoder, record);
  if (!text.id.empty()) record.id = text::JsonString(text.id);
  if (!text.comment.empty())
    absl::StrAppend(&record.meta, record.meta.empty() ? "" : ",",
                    R"("comment":)", text::JsonString(text.comment));
  WeighTitle("comment", text.comment, *options_, record);
  // A title on a line of its own is a notice already.
  if (text.cells == nullptr) WeighTitle("title", text.id, *options_, record);
  // `Release` drops it from a sound record.
  record.source_text = text.text;
  for (const std::string_view part : {text.solution, text.comment}) {
    if (!part.empty()) record.source_text.append(" ").append(part);
  }
  return record;
}

Record& TextRecords::Add(const TextGrid& text, RecordBatch& out) {
  SettleIss();
  Record record = Build(text);
  if (!options_->rules && IsMapText(text, record)) {
    AddMap(text.line, text.text, out);
    return *held_;
  }
  const bool full = !record.malformed() && IsFull(record.puzzle.clues);
  if (full && IsSolutionOfHeld(record, text)) {
    has_solutions_ = true;
    GridDecoder::ReadClaim(
        text.cells != nullptr ? *text.cells : SplitGrid(text.text), *held_);
    held_last_line_ = text.last_line;
    return *held_;
  }
  if (held_is_solution_ && !held_->malformed() && !record.malformed() &&
      !full && !record.has_claim &&
      Agree(record.puzzle.clues, held_->puzzle.clues)) {
    // The solution came first.
    has_solutions_ = record.has_claim = true;
    record.claimed = std::move(held_->puzzle.clues);
    record.line = held_->line;
    held_.reset();
  }
  // Constraints without givens may be meant for the grid below them.
  if (!iss_.text().empty() && iss_.text().find('_') == std::string::npos &&
      !iss_.text().ends_with('.') && FindSetterForm(text.text) == nullptr &&
      iss_.IsOpen())
    RefuseHeld(next_refusal_ = kUnclearLines);
  Release(out);
  held_is_link_ = IsLink(text.text);
  if (bare_link_ && held_is_link_) out.Add(0) = *bare_link_;
  bare_link_.reset();
  notices_.ApplyTo(record);
  RefuseIfFull(record);
  unread_line_ = 0;
  held_is_solution_ = full && NamesSolution(text.label);
  held_last_line_ = text.last_line;
  held_ = std::move(record);
  RefuseHeld(std::exchange(next_refusal_, ""));
  return *held_;
}

void TextRecords::AddSetterText(const TextGrid& text, RecordBatch& out) {
  if (!IsIssText(text.text) || IsLink(text.text)) return void(Add(text, out));
  bool in_list = false;
  if (!iss_.text().empty() && text.id.empty()) {
    const IssLines::Join join = iss_.Add(text.text, text.line);
    iss_has_grown_ |= join == IssLines::Join::kTogether;
    if (join == IssLines::Join::kTogether) return;
    SettleIss();
    if (join == IssLines::Join::kUnclear)
      RefuseHeld(next_refusal_ = kUnclearLines);
    in_list = join == IssLines::Join::kApart && iss_.IsRightAbove(text.line) &&
              !iss_.is_several_lines();
  }
  IssLines begun;
  begun.Begin(text.text, text.line, in_list);
  // Likewise for the grid above them.
  if (held_ && iss_.text().empty() && !held_->malformed() &&
      held_->puzzle.rules.is_classic() && text.id.empty() &&
      !text.text.ends_with('.') && begun.IsOpen())
    RefuseHeld(next_refusal_ = kUnclearLines);
  Add(text, out);
  iss_ = std::move(begun);
}

// Reads the held text again, if it has gained lines.
void TextRecords::SettleIss() {
  if (!std::exchange(iss_has_grown_, false)) return;
  const Record first =
      *std::exchange(held_, Build({.text = iss_.text(), .line = held_->line}));
  held_->id = first.id;
  if (first.error == kUnclearLines || iss_.MayBeTwoPuzzles())
    RefuseHeld(kUnclearLines);
  if (iss_.text().size() > kMaxValueBytes)
    held_->error =
        absl::StrCat("the record is larger than ", kMaxValueBytes, " bytes");
  notices_.ApplyTo(*held_);
}

void TextRecords::AddAppendix(std::string_view json, uint64_t line,
                              RecordBatch& out) {
  SettleIss();
  if (!held_ || held_last_line_ + 2 < line)
    return AddError(line, "no grid stands before these fields", json, out);
  const std::string text = absl::StrCat(
      held_->source_text, " ", text::Absl(kAppendixLead), text::Absl(json));
  reader_->ReadAppendix(json, *held_);
  held_->source_text = text;
}

bool TextRecords::IsSolutionOfHeld(const Record& record,
                                   const TextGrid& text) const {
  if (!held_ || held_->has_claim || held_is_solution_ || HasOtherBoard(record))
    return false;
  const Grid& clues = held_->puzzle.clues;
  const bool open = !held_->malformed() && !IsFull(clues);
  const bool agrees = open && Agree(clues, record.puzzle.clues);
  // Without a label, each line is a record of its own. So is a grid with an id,
  // or one that is called a puzzle.
  if (!NamesSolution(text.label))
    return agrees && held_->layout != Layout::kLine && text.cells != nullptr &&
           (text.label.empty() ? text.id.empty() : text.label != "Puzzle:") &&
           (record.layout != Layout::kLine || clues.size() <= kMaxSize);
  // "Solution 1" after "Puzzle 9" begins the answers at the back.
  const std::string number = DigitsOfLabel(text.label);
  const std::string own_number = DigitsOfLabel(held_->id);
  return agrees ||
         ((number.empty() || own_number.empty() || number == own_number) &&
          (open || held_->malformed()));
}

void TextRecords::RefuseIfFull(Record& record) const {
  if (unread_line_ != 0 && !record.malformed() && IsFull(record.puzzle.clues))
    record.error = absl::StrCat("the grid is full, and line ", unread_line_,
                                " may hold its clues but is not understood");
}

void TextRecords::RefuseHeld(std::string_view cause) {
  if (held_ && !held_->malformed()) held_->error = cause;
}

void TextRecords::AddError(uint64_t line, std::string error,
                           std::string_view text, RecordBatch& out) {
  Release(out);
  held_ = Record{.error = std::move(error),
                 .line = line,
                 .source_text = std::string(text)};
}

void TextRecords::AddMap(uint64_t line, std::string_view text,
                         RecordBatch& out) {
  if (options_->rules) return;
  SettleIss();
  next_refusal_ =
      absl::StrCat("line ", line,
                   " begins a map of regions or cages, and plain text cannot "
                   "say for which puzzles; use `rules`, JSON or YAML");
  // Above all puzzles, it may be meant for all.
  if (!held_ && !has_released_) notices_.AddRefusal("regions", next_refusal_);
  RefuseHeld(next_refusal_);
  AddError(line, next_refusal_, text, out);
}

bool TextRecords::AddField(std::string_view name, const Value& value) {
  SettleIss();
  if (!notices_.AddField(
          name, value,
          held_ && !held_->malformed() ? held_->puzzle.rules.size() : 0))
    return false;
  if (held_) notices_.ApplyTo(*held_);
  return true;
}

void TextRecords::AddTitle(std::string_view title, uint64_t line,
                           RecordBatch& out) {
  SettleIss();
  // Among links with puzzles, one without was meant to have one too.
  if (IsLink(title)) {
    bare_link_ = Record{.error = WhyLinkIsNotRead(title),
                        .line = line,
                        .source_text = std::string(title)};
    if (held_is_link_) {
      Release(out);
      out.Add(0) = *std::exchange(bare_link_, std::nullopt);
    }
  }
  // It may be the caption of the grid above, or its cages.
  if (notices_.AddTitle(title) && held_ &&
      (TakeCellCensus(title).is_list() ||
       (held_->id.empty() && line <= held_last_line_ + 1)))
    notices_.ApplyTo(*held_);
}

void TextRecords::AddUnread(uint64_t line) {
  unread_line_ = line;
  if (held_) RefuseIfFull(*held_);
}

void TextRecords::BeginSection(RecordBatch& out) {
  Release(out);
  notices_.BeginSection();
}

void TextRecords::Release(RecordBatch& out) {
  SettleIss();
  if (held_ && !held_->malformed()) held_->source_text.clear();
  has_released_ |= held_.has_value();
  if (held_) out.Add(0) = *std::exchange(held_, std::nullopt);
  iss_ = {};
  held_is_solution_ = false;
}

void TextRecords::Finish(RecordBatch& out) {
  SettleIss();
  if (held_) notices_.ApplyTo(*held_);
  Release(out);
}

}  // namespace gavotte::sudoku::forms::importer
