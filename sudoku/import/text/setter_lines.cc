#include "sudoku/import/text/setter_lines.h"

#include <algorithm>

#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/checker.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms::importer {

namespace {

// Whether it is one constraint, which is hardly a puzzle by itself. A long list
// of givens may be one.
bool IsLoneConstraint(std::string_view line) {
  constexpr int kMostGivens = 9;
  int items = 0;
  int depth = 0;
  for (const absl::string_view item :
       absl::StrSplit(text::Absl(line), '.', absl::SkipWhitespace())) {
    items += depth <= 0 ? 1 : 0;
    depth += item == "Or" || item == "And" ? 1 : item == "End" ? -1 : 0;
  }
  return items == 1 && !line.ends_with('.') &&
         (line.find('_') == line.npos || line.find("_=_") != line.npos ||
          line.ends_with("End") ||
          std::ranges::count(line, '~') <= kMostGivens);
}

// A part of a puzzle shows two solutions long before the nodes run out.
Verdict QuickVerdict(std::string_view text) {
  constexpr uint64_t kNodes = 2000;
  const Record record = ReadGrid(text);
  if (record.malformed()) return Verdict::kMalformed;
  return Checker({.limits = {.max_nodes = kNodes}})
      .Check(record.puzzle)
      .verdict;
}

bool IsOpenVerdict(Verdict verdict) {
  return verdict == Verdict::kMultiple || verdict == Verdict::kMalformed;
}

}  // namespace

bool IssLines::IsOpen() const { return IsOpenVerdict(QuickVerdict(text_)); }

bool IssLines::MayBeTwoPuzzles() const {
  return was_settled_ && QuickVerdict(text_) == Verdict::kUnsolvable;
}

IssLines::Join IssLines::Judge(std::string_view line, bool adjacent) {
  const auto has_shape = [](std::string_view text) {
    return text.find("Shape~") != text.npos;
  };
  if (line.starts_with('~')) return Join::kTogether;
  if (text_.ends_with('.') || (line.ends_with('.') && !is_several_lines()) ||
      (has_shape(line) && has_shape(text_)) || (adjacent && is_list()))
    return Join::kApart;
  const bool is_lone = IsLoneConstraint(line);
  if (adjacent && is_lone) return Join::kTogether;
  const Verdict alone = QuickVerdict(line);
  if ((is_lone && alone == Verdict::kMalformed) ||
      (adjacent && is_several_lines() && IsOpenVerdict(alone)))
    return Join::kTogether;
  const bool is_open = IsOpen();
  if (!is_open && !IsOpenVerdict(alone)) return Join::kApart;
  if (adjacent && is_several_lines()) return Join::kTogether;
  const Verdict joined = QuickVerdict(std::string(text_).append(line));
  if (joined == Verdict::kUnsolvable || joined == Verdict::kMalformed)
    return is_open && IsOpenVerdict(alone) ? Join::kUnclear : Join::kApart;
  was_settled_ |= !is_open;
  return Join::kTogether;
}

IssLines::Join IssLines::Add(std::string_view line, uint64_t number) {
  const Join join = Judge(line, IsRightAbove(number));
  if (join != Join::kTogether) return join;
  // Beyond that, it is refused.
  if (text_.size() <= kMaxValueBytes) text_ += line;
  last_line_ = number;
  mode_ = Mode::kOnePuzzle;
  return join;
}

void IssLines::Begin(std::string_view line, uint64_t number, bool in_list) {
  text_ = line;
  last_line_ = number;
  mode_ = in_list                  ? Mode::kList
          : IsLoneConstraint(line) ? Mode::kOnePuzzle
                                   : Mode::kUnknown;
  was_settled_ = false;
}

std::optional<SetterLine> FindSetterText(std::string_view line) {
  // A label is short. Without this, a long line would be scanned many times.
  constexpr size_t kLongestLabel = 200;
  // In prose, a shorter word is more likely something else, such as ".Net".
  constexpr size_t kShortestAmongWords = 24;
  for (size_t start = 0; start < std::min(line.size(), kLongestLabel);) {
    const std::string_view rest = line.substr(start);
    std::string_view text = rest.substr(0, rest.find_first_of(" \t"));
    // Interactive Sudoku Solver ignores spaces, so only a remark ends its text.
    const std::string_view spaced = rest.substr(
        0, std::min({rest.find(" #"), rest.find("\t#"), rest.find(" //")}));
    if (IsIssText(spaced) && !spaced.starts_with("http")) text = spaced;
    if ((start == 0 || text.size() >= kShortestAmongWords) &&
        FindSetterForm(text) != nullptr) {
      const std::string_view label = text::Trim(line.substr(0, start));
      return SetterLine{label.substr(0, label.find_last_not_of(":= ") + 1),
                        text, text::Trim(rest.substr(text.size()))};
    }
    start = line.find_first_not_of(" \t", line.find_first_of(" \t", start));
  }
  return std::nullopt;
}

}  // namespace gavotte::sudoku::forms::importer
