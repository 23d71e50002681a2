#include "sudoku/import/text/text_records.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/setters/setter_puzzle.h"

namespace gavotte::sudoku::reading {
namespace {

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

}  // namespace

bool NamesSolution(std::string_view label) {
  const std::vector<std::string> words = WordsOf(label);
  return std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return IsAmong(StemOf(word), "solution solved answer soln");
  });
}

Record TextRecords::Build(const TextGrid& text) const {
  ValueTree words;
  words.Open({}, Value::Type::kArray, 0);
  words.Add({}, Value::Type::kString, text.id, 0);
  words.Add({}, Value::Type::kString, text.comment, 0);
  words.Close();
  Members members = {{{Role::kPuzzle}, &text.grid}};
  if (text.solution != nullptr) members.push_back({{}, text.solution});
  if (!text.id.empty())
    members.push_back({{Role::kId}, &words.root()->parts()[1], "id"});
  if (!text.comment.empty())
    members.push_back({{}, &words.root()->parts()[2], "comment"});
  Record record{.line = text.grid.line()};
  FieldsUsed unnamed;
  builder_->Build(
      members, {&members[0], text.solution != nullptr ? &members[1] : nullptr},
      {}, record, unnamed);
  return record;
}

Record& TextRecords::Add(const TextGrid& text, RecordBatch& out) {
  Record record = Build(text);
  const bool full = !record.malformed() && IsFull(record.puzzle.clues);
  if (full && IsSolutionOfHeld(record, text)) {
    has_solutions_ = true;
    builder_->ReadClaim(text.grid, *held_);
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
  Release(out);
  if (!record.malformed() && !refusals_.empty())
    record.error = refusals_.begin()->second;
  RefuseIfFull(record);
  unread_line_ = 0;
  held_is_solution_ = full && NamesSolution(text.label);
  return held_.emplace(std::move(record));
}

void TextRecords::AddSetterText(const TextGrid& text, RecordBatch& out) {
  // Each line has the whole text read again.
  constexpr size_t kLongestJoined = 32'000;
  const std::string_view line = text.grid.text();
  const bool is_iss = exchange::IsIssText(line) && !line.starts_with("http");
  const uint64_t number = text.grid.line();
  const bool follows = held_ && iss_line_ + 1 == number && !iss_text_.empty();
  const bool is_fragment =
      is_iss && (line.starts_with('~') ||
                 (exchange::IsIssFragment(line) && !(follows && iss_is_list_)));
  if (is_iss && follows && (is_fragment || iss_goes_on_)) {
    iss_line_ = number;
    iss_goes_on_ = true;
    if (iss_text_.size() > kLongestJoined) return;
    iss_text_.append(line);
    ValueTree whole;
    whole.Add({}, Value::Type::kString, iss_text_, held_->line);
    std::string id = std::move(held_->id);
    held_ = Build({*whole.root()});
    held_->id = std::move(id);
    if (!refusals_.empty()) held_->error = refusals_.begin()->second;
    if (iss_text_.size() > kLongestJoined)
      held_->error =
          "this text is too long to be spread over lines; put it on one";
    return;
  }
  // Such a constraint may be meant for the grid above it.
  const bool is_stray = is_fragment && held_ && iss_text_.empty() &&
                        held_->puzzle.rules.is_classic() && !held_->malformed();
  if (is_stray)
    held_->error =
        absl::StrCat("line ", number,
                     " has a lone constraint, which may be meant for this "
                     "grid; give the clues as its Given constraints");
  Add(text, out);
  iss_text_ = is_iss ? line : "";
  iss_line_ = number;
  iss_goes_on_ = is_fragment;
  iss_is_list_ = follows;
}

bool TextRecords::IsSolutionOfHeld(const Record& record,
                                   const TextGrid& text) const {
  if (!held_ || held_->has_claim || held_is_solution_) return false;
  const Grid& clues = held_->puzzle.clues;
  const bool open = !held_->malformed() && !IsFull(clues);
  const bool agrees = open && Agree(clues, record.puzzle.clues);
  // Without a label, each line is a record of its own.
  if (!NamesSolution(text.label))
    return agrees && held_->layout != Layout::kLine &&
           text.grid.type() == Value::Type::kCells &&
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

void TextRecords::AddError(uint64_t line, std::string error, RecordBatch& out) {
  Release(out);
  held_ = Record{.error = std::move(error), .line = line};
}

bool TextRecords::IsRule(std::string_view name, const Value& value) const {
  const Member member{MeaningOf(name, *options_), &value, name};
  if (member.rule == RuleName::kNone || options_->rules) return false;
  const int size =
      held_ && !held_->malformed() ? held_->puzzle.rules.size() : 9;
  RuleReader reader(size, *options_);
  reader.Add(member);
  reader.Finish();
  const absl::StatusOr<Rules> rules = Rules::Create(size, reader.rules());
  bool is_rule =
      !reader.refusal().empty() || !rules.ok() || !rules->is_classic();
  // A text file often tells the classic rules in its own words.
  if (member.rule == RuleName::kVariant && value.is_string() &&
      !value.text().starts_with('{'))
    is_rule = !ReadVariantWords(value.text()).rules.empty();
  // The layout follows on lines of its own.
  if (member.surely_rule &&
      (value.text() == "[" ||
       (value.text().empty() && member.role == Role::kNeverGrid &&
        member.rule != RuleName::kVariant)))
    is_rule = true;
  // Without a size, a box may well be the usual one.
  if (!held_ &&
      (member.rule == RuleName::kBox || member.rule == RuleName::kBoxRows ||
       member.rule == RuleName::kBoxColumns))
    is_rule &= rules.ok();
  return is_rule;
}

bool TextRecords::AddField(std::string_view name, const Value& value) {
  const std::string stem = StemOf(name);
  if (!IsRule(name, value)) {
    refusals_.erase(stem);
    return false;
  }
  // Nothing shows which puzzles it is meant for, so none near it gets a
  // verdict.
  constexpr size_t kMostRefusals = 16;
  const std::string refusal =
      RefusalOf(name, absl::StrCat("line ", value.line(),
                                   " has a rule, and plain text cannot say for "
                                   "which puzzles; use --rules, JSON or YAML"));
  if (refusals_.size() < kMostRefusals) refusals_[stem] = refusal;
  if (held_ && !held_->malformed()) held_->error = refusal;
  return true;
}

void TextRecords::AddUnread(uint64_t line) {
  unread_line_ = line;
  if (held_) RefuseIfFull(*held_);
}

void TextRecords::BeginSection(RecordBatch& out) {
  Release(out);
  // Rules above the first section are for all.
  if (!has_sections_) common_refusals_ = refusals_;
  refusals_ = common_refusals_;
  has_sections_ = true;
}

void TextRecords::Release(RecordBatch& out) {
  if (held_) out.Add(0) = *std::exchange(held_, std::nullopt);
  iss_text_.clear();
  iss_goes_on_ = held_is_solution_ = false;
}

}  // namespace gavotte::sudoku::reading
