#include "sudoku/read/fields/roles.h"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "dlx/base/text.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::reading {
namespace {

Role GuessRole(std::string_view name) {
  std::string word;
  for (const char c : name) {
    if (absl::ascii_isalnum(c)) word += absl::ascii_tolower(c);
  }
  if (word == "quizzes") word = "quiz";
  if (word.ends_with('s')) word.pop_back();
  const auto is = [&](std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  const auto has = [&](std::initializer_list<absl::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(), [&](absl::string_view part) {
      return absl::StrContains(word, part);
    });
  };
  if (word == "id") return Role::kId;
  if (is({"name", "key", "uid", "uuid", "puzzleid", "gameid", "sudokuid"}))
    return Role::kName;
  if (word == "rule") return Role::kRules;
  if (is({"candidate", "pencilmark"})) return Role::kCandidates;
  if (is({"puzzle", "quiz", "question", "problem", "mission"}))
    return Role::kPuzzle;
  if (has({"unsolved"})) return Role::kGrid;
  if (has({"solution", "solved", "answer"}) ||
      is({"output", "target", "sol", "soln", "label", "completion"})) {
    return Role::kSolution;
  }
  if (is({"grid",       "board",      "sudoku",       "given",
          "clue",       "input",      "initial",      "start",
          "value",      "cell",       "data",         "string",
          "game",       "task",       "matrix",       "puzzlestring",
          "puzzlegrid", "puzzledata", "initialboard", "initialgrid"})) {
    return Role::kGrid;
  }
  if (is({"region", "cage", "mask", "hint", "hash", "canonical", "meta",
          "boxe"})) {
    return Role::kNeverGrid;
  }
  return Role::kOther;
}

}  // namespace

bool IsFinding(std::string_view name) {
  const std::optional<Field> field = FindField(name);
  return field && field != Field::kId && field != Field::kPuzzle &&
         field != Field::kCandidates && field != Field::kSolution &&
         field != Field::kRules && field != Field::kMeta;
}

Role RoleOf(std::string_view name, const ReadOptions& options) {
  if (name.empty()) return Role::kOther;
  if (name == options.puzzle_field) return Role::kPuzzle;
  if (name == options.solution_field) return Role::kSolution;
  Role role = name == "id" ? Role::kId : Role::kPuzzle;
  if (name != "id" && name != "puzzle") {
    // Every record repeats its file's few names.
    constexpr size_t kNamesKept = 1024;
    thread_local absl::flat_hash_map<std::string, Role> known;
    auto found = known.find(text::Absl(name));
    if (found == known.end()) {
      if (known.size() == kNamesKept || name.size() > kNamesKept) known.clear();
      found = known.emplace(std::string(name), GuessRole(name)).first;
    }
    role = found->second;
  }
  const bool overridden =
      role == Role::kSolution
          ? !options.solution_field.empty()
          : (role == Role::kPuzzle || role == Role::kGrid) &&
                !options.puzzle_field.empty();
  return overridden ? Role::kOther : role;
}

}  // namespace gavotte::sudoku::reading
