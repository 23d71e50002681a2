#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/table.h"
#include "sudoku/generate.h"
#include "tools/python/native/call.h"
#include "tools/python/native/record.h"

namespace gavotte::python {
namespace {

template <typename Value>
Value Choose(const std::vector<Named<Value>>& choices, const std::string& name,
             const std::string& subject) {
  if (const std::optional<Value> value = FindNamed(choices, name))
    return *value;
  return Require(absl::StatusOr<Value>(absl::InvalidArgumentError(
                     "must be one of " + base::JoinNames(choices))),
                 subject);
}

sudoku::Recipe MakeRecipe(uint64_t seed, int size,
                          const std::optional<std::string>& rules,
                          const std::string& symmetry,
                          const std::optional<std::string>& grade,
                          std::optional<std::pair<double, double>> ratings,
                          const std::vector<std::string>& techniques,
                          const std::optional<std::string>& pattern,
                          const std::string& variant) {
  const std::vector<bool> cells =
      pattern ? Require(sudoku::ParsePattern(*pattern)) : std::vector<bool>();
  if (size == 0)
    size = pattern ? static_cast<int>(std::lround(std::sqrt(cells.size()))) : 9;
  const sudoku::ReadOptions options = MakeReadOptions(rules, std::nullopt);
  sudoku::Recipe recipe{
      .rules = Require(sudoku::Rules::Create(
          size, options.rules.value_or(sudoku::RuleOptions()))),
      .seed = seed,
      .pattern = cells,
      .variant = Choose(sudoku::ListVariants(), variant, "variant")};
  recipe.symmetry = Choose(sudoku::ListSymmetries(), symmetry, "symmetry");
  if (grade) Require(recipe.NarrowToGrade(*grade), "grade");
  if (ratings)
    Require(recipe.NarrowToRatings(ratings->first, ratings->second), "rating");
  for (const std::string& name : techniques)
    recipe.required.Add(Require(sudoku::FindTechnique(name)));
  return recipe;
}

// Fewer than `count` if a limit ran out.
std::vector<sudoku::Record> GenerateRecords(const sudoku::Recipe& recipe,
                                            uint64_t count,
                                            uint64_t max_attempts,
                                            const Budget& budget) {
  std::vector<sudoku::Record> records;
  const auto keep = [&](std::span<const sudoku::Generated> batch) {
    for (const sudoku::Generated& made : batch) {
      records.push_back(
          {.puzzle = made.puzzle, .has_claim = true, .claimed = made.solution});
    }
    return true;
  };
  absl::Status status;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    status = Generate(recipe,
                      {count, max_attempts, budget.threads,
                       budget.LimitsWith(cancel)},
                      keep)
                 .status();
  });
  Require(status);
  return records;
}

}  // namespace

void BindGenerate(py::module_& native) {
  py::class_<sudoku::Recipe>(native, "Recipe")
      .def(py::init(&MakeRecipe))
      .def("generate", &GenerateRecords);
}

}  // namespace gavotte::python
