// The names of techniques, steps and grades.

#include <algorithm>
#include <climits>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/table.h"
#include "dlx/base/text.h"
#include "sudoku/explain.h"
#include "sudoku/human/techniques/table.h"
#include "sudoku/rate.h"

namespace gavotte::sudoku {
namespace {

using human::kNumTechniques;
using human::kTechniques;

static_assert(kNumTechniques <= 64, "TechniqueSet has a bit for each");
static_assert(std::is_sorted(std::begin(kTechniques), std::end(kTechniques),
                             [](const auto& a, const auto& b) {
                               return a.rating < b.rating;
                             }),
              "the ladder tries the rows in order");

// A name in lower case, without punctuation or a plural.
std::string Letters(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (absl::ascii_isalpha(c)) letters += absl::ascii_tolower(c);
  }
  if (letters.ends_with('s') && !letters.ends_with("ss") &&
      !letters.ends_with("us"))
    letters.pop_back();
  return letters;
}

}  // namespace

std::string FormatRating(Rating rating) {
  return absl::StrCat(rating / 10, ".", rating % 10);
}

Rating HighestRatingOf(int grade) {
  constexpr Rating kHighest[kNumGrades] = {25, 38, 61, 80, INT_MAX};
  return kHighest[grade];
}

int GradeOf(Rating rating) {
  int grade = 0;
  while (HighestRatingOf(grade) < rating) ++grade;
  return grade;
}

std::string_view GradeName(int grade) {
  constexpr std::string_view kNames[kNumGrades] = {"easy", "medium", "hard",
                                                   "expert", "extreme"};
  return kNames[grade];
}

std::string_view TechniqueName(Technique technique) {
  return base::RowOf(kTechniques, technique).name;
}

absl::StatusOr<Technique> FindTechnique(std::string_view name) {
  const std::string letters = Letters(name);
  for (int i = 0; i < kNumTechniques && !letters.empty(); ++i) {
    if (letters == Letters(kTechniques[i].name) ||
        letters == Letters(kTechniques[i].other_name))
      return static_cast<Technique>(i);
  }
  return absl::InvalidArgumentError(
      absl::StrCat("there is no technique ", text::Quote(name), "; they are ",
                   absl::StrJoin(TechniqueSet::All().Names(), ", ")));
}

TechniqueSet TechniqueSet::All() {
  TechniqueSet all;
  for (int i = 0; i < kNumTechniques; ++i) all.Add(static_cast<Technique>(i));
  return all;
}

std::vector<std::string> TechniqueSet::Names() const {
  std::vector<std::string> names;
  for (int i = 0; i < kNumTechniques; ++i) {
    if (Has(static_cast<Technique>(i))) names.emplace_back(kTechniques[i].name);
  }
  return names;
}

bool AssumesUniqueness(Technique technique) {
  return base::RowOf(kTechniques, technique).assumes_uniqueness;
}

// On a classic grid, the easy grade is just what can be done without marks.
bool NeedsPencilMarks(Technique technique) {
  const human::TechniqueRow& row = base::RowOf(kTechniques, technique);
  return GradeOf(row.rating) > 0 || row.needs_conditions;
}

std::string StepName(const Step& step) {
  const human::TechniqueRow& row = base::RowOf(kTechniques, step.technique);
  return row.name_step != nullptr ? row.name_step(step) : std::string(row.name);
}

std::string Describe(const Step& step, const Rules& rules,
                     const Symbols& symbols) {
  return base::RowOf(kTechniques, step.technique)
      .describe(human::Narrator(step, rules, symbols));
}

}  // namespace gavotte::sudoku
