#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/generate/harvest.h"
#include "tools/python/native/call.h"
#include "tools/python/native/record.h"

namespace gavotte::python {
namespace {

sudoku::Recipe MakeRecipe(uint64_t seed, int size,
                          const std::optional<std::string>& rules,
                          const std::string& symmetry,
                          const std::optional<std::string>& grade,
                          std::optional<std::pair<double, double>> ratings,
                          const std::vector<std::string>& techniques) {
  const io::ReadOptions options = MakeReadOptions(rules, std::nullopt);
  sudoku::Recipe recipe{
      .rules = Require(sudoku::Rules::Create(
          size, options.rules.value_or(sudoku::RuleOptions()))),
      .seed = seed};
  Require(recipe.SetSymmetry(symmetry), "symmetry");
  if (grade) Require(recipe.NarrowToGrade(*grade), "grade");
  if (ratings)
    Require(recipe.NarrowToRatings(ratings->first, ratings->second), "rating");
  for (const std::string& name : techniques)
    Require(sudoku::human::AddTechnique(name, recipe.required));
  return recipe;
}

// Fewer than `count` if a limit ran out.
std::vector<io::Record> GenerateRecords(const sudoku::Recipe& recipe,
                                        uint64_t count, uint64_t max_attempts,
                                        const Budget& budget) {
  std::vector<io::Record> records;
  const auto keep = [&](std::span<const sudoku::Generated> batch) {
    for (const sudoku::Generated& made : batch) {
      records.push_back({.puzzle = made.puzzle,
                         .symbols = &io::Symbols::Standard(),
                         .has_claim = true,
                         .claimed = made.solution});
    }
    return true;
  };
  absl::Status status;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    const dlx::Limits limits = budget.LimitsWith(cancel);
    status = recipe.Validate(limits);
    if (status.ok())
      sudoku::Harvest(recipe, {count, max_attempts, budget.threads, limits},
                      keep);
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
