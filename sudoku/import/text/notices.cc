#include "sudoku/import/text/notices.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/import/shapes/roles.h"

namespace gavotte::sudoku::forms::importer {

bool MayHoldRule(std::string_view name, const Value& value, int size,
                 const ReadOptions& options) {
  const Member member{MeaningOf(name, options), &value, name};
  if (options.rules || member.role == Role::kIgnored) return false;
  if (member.rule == RuleName::kNone)
    return value.is_container() && value.size() > 0 &&
           value.front().is_container() &&
           Leftovers(options).ToField(name, value).weight ==
               Objection::Weight::kRefusal;
  // A text file often tells the classic rules in its own words.
  if (member.rule == RuleName::kVariant && value.is_string() &&
      value.text().find_first_of("[{") != 0)
    return !ReadVariantWords(value.text()).variants.empty();
  // The layout follows on lines of its own.
  if (member.surely_rule &&
      (value.text() == "[" ||
       (value.text().empty() && member.role == Role::kNeverGrid &&
        member.rule != RuleName::kVariant && value.is_string())))
    return true;
  // Before the first puzzle, a box shows the size that it is for.
  if (size == 0 && member.rule >= RuleName::kBox &&
      member.rule <= RuleName::kBoxColumns) {
    RuleReader reader(0, options);
    reader.Add(member);
    size = reader.rules().box_rows * reader.rules().box_columns;
    if (size < kMinSize || size > kMaxSize) return false;
  }
  return ChangesRules(member, size == 0 ? 9 : size, options);
}

bool Notices::AddField(std::string_view name, const Value& value, int size) {
  if (!MayHoldRule(name, value, size, *options_)) {
    notices_.erase({StemOf(name), Objection::Weight::kNone});
    return false;
  }
  AddRefusal(name, absl::StrCat("line ", value.line(),
                                " has a rule, and plain text cannot say for "
                                "which puzzles; use `rules`, JSON or YAML"));
  return true;
}

bool Notices::AddTitle(std::string_view title) {
  const Objection objection = IsIgnored("title", *options_)
                                  ? Objection()
                                  : Leftovers(*options_).ToTitle(title);
  if (objection) {
    notices_[{"title", objection.weight}] = {"title", std::string(title)};
  } else if (!empty() && !ReadVariantWords(title).has_unknown &&
             std::ranges::any_of(WordsOf(title), [](const std::string& word) {
               return IsAmong(word, "classic standard");
             })) {
    std::erase_if(notices_, [](const auto& notice) {
      return !notice.second.title.empty();
    });
  }
  return static_cast<bool>(objection);
}

void Notices::AddRefusal(std::string_view field, std::string_view cause) {
  constexpr size_t kMostNotices = 16;
  if (notices_.size() < kMostNotices)
    notices_[{StemOf(field), Objection::Weight::kNone}] = {
        std::string(field), "", std::string(cause)};
}

void Notices::BeginSection() {
  if (!common_) common_ = notices_;
  notices_ = *common_;
}

void Notices::ApplyTo(Record& record) const {
  for (const auto& [key, notice] : notices_) {
    if (notice.title.empty()) {
      Raise({Objection::Weight::kRefusal, notice.refusal}, notice.field,
            record);
    } else {
      WeighTitle(notice.field, notice.title, *options_, record);
    }
  }
}

void WeighTitle(std::string_view field, std::string_view title,
                const ReadOptions& options, Record& record) {
  if (title.empty() || record.malformed() || IsIgnored(field, options)) return;
  const size_t parts = record.unread.size();
  Raise(Leftovers(options, &record).ToTitle(title), field, record);
  if (record.unread.size() > parts && field == "title")
    AppendMember(field, *ValueTree::Of(title).root(), record.meta);
}

}  // namespace gavotte::sudoku::forms::importer
