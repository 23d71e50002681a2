#include "sudoku/render/sections.h"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

#include "sudoku/forms/values/words.h"
#include "sudoku/rate.h"

namespace gavotte::sudoku::rendering {
namespace {

constexpr int kHighestLevel = 10;
// Beyond these, the field is hardly a grade.
constexpr int kMostSections = 40;
constexpr size_t kLongestGrade = 40;

// Publishers' words from easy to hard, then numbered levels, then the unknown.
int RankOfGrade(const std::string& lower) {
  static constexpr std::string_view kLadder[] = {
      "kid beginner novice trivial veryeasy supereasy",
      "simple gentle mild light",
      "easy",
      "medium moderate normal intermediate average",
      "tricky challenging advanced",
      "hard difficult tough",
      "veryhard verydifficult superhard",
      "expert master",
      "fiendish diabolical devilish evil",
      "extreme superfiendish",
      "insane impossible"};
  const std::string stem = forms::StemOf(lower);
  const int rungs = std::ssize(kLadder);
  for (int rung = 0; rung < rungs; ++rung) {
    if (forms::IsAmong(stem, kLadder[rung])) return rung;
  }
  const std::optional<int> level = stem.starts_with("level")
                                       ? forms::WholeNumberIn(stem.substr(5))
                                       : std::nullopt;
  return rungs +
         std::clamp(level.value_or(kHighestLevel + 1), 0, kHighestLevel + 1);
}

}  // namespace

int Sections::KeyOf(const std::string& own_grade, std::optional<int> computed) {
  std::string name = own_grade;
  if (const std::optional<int> level = forms::WholeNumberIn(name);
      level && *level >= 0 && *level <= kHighestLevel) {
    name = absl::StrCat("Level ", *level);
  } else if (name.find_first_not_of("0123456789.,+-/ ") == name.npos ||
             name.size() > kLongestGrade) {
    name.clear();
  }
  std::ranges::replace(name, '_', ' ');
  if (keys_.size() >= kMostSections &&
      !keys_.contains(absl::AsciiStrToLower(name)))
    name.clear();
  if (name.empty() && computed) name = GradeName(*computed);
  if (name.empty()) return kUngraded;
  const auto [known, is_new] = keys_.emplace(absl::AsciiStrToLower(name), 0);
  if (is_new) {
    // Those of one rank follow in the order of their first puzzles.
    known->second = RankOfGrade(known->first) * 2 * kMostSections +
                    static_cast<int>(keys_.size());
    name[0] = absl::ascii_toupper(name[0]);
    names_[known->second] = name;
  }
  return known->second;
}

std::string Sections::NameOf(int key) const {
  return key == kUngraded ? "Ungraded" : names_.at(key);
}

}  // namespace gavotte::sudoku::rendering
