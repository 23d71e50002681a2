#include "tests/support/cover_oracle.h"
#include "dlx/solver.h"
#include "dlx/verify.h"

#include <algorithm>
#include <string>
#include <utility>

namespace gavotte::test {
namespace {

bool Solves(const dlx::Problem& problem, const dlx::Solution& options) {
  std::vector<std::vector<dlx::Colour>> uses(problem.num_items());
  for (const dlx::OptionId option : options) {
    bool has_primary = false;
    for (const dlx::Entry& entry : problem.entries(option)) {
      uses[static_cast<int>(entry.item)].push_back(entry.colour);
      has_primary |= problem.is_primary(entry.item);
    }
    if (!has_primary) return false;
  }
  for (int i = 0; i < problem.num_items(); ++i) {
    const auto [least, most] = problem.multiplicity(dlx::Item{i});
    const auto count = std::ssize(uses[i]);
    const bool agree =
        count > 0 && uses[i][0] != dlx::Colour::kNone &&
        std::count(uses[i].begin(), uses[i].end(), uses[i][0]) == count;
    if (!agree && (count < least || count > most)) return false;
  }
  return true;
}

}  // namespace

ProblemShape ShapeWithFeatures(int features) {
  return {.secondary = (features & 3) != 0,
          .colours = (features & 2) != 0,
          .multiplicities = (features & 4) != 0,
          .costs = (features & 8) != 0};
}

dlx::Problem RandomProblem(Random& random, const ProblemShape& shape) {
  dlx::ProblemBuilder builder;
  const int num_items = 1 + random.Below(shape.max_items);
  std::vector<bool> primary;
  for (int i = 0; i < num_items; ++i) {
    primary.push_back(!shape.secondary || i == num_items / 2 ||
                      !random.OneIn(3));
    if (!primary.back()) {
      builder.AddSecondary();
    } else if (shape.multiplicities && random.OneIn(2)) {
      const int least = random.Below(3);
      builder.AddPrimary("", {least, least + random.Below(3)});
    } else {
      builder.AddPrimary();
    }
  }
  const int num_options =
      shape.max_options / 3 + random.Below(shape.max_options * 2 / 3 + 1);
  const int cost_range = random.OneIn(2) ? 4 : 1000;  // With ties, and without.
  const int least_cost = random.OneIn(3) ? -cost_range / 2 : 0;
  for (int option = 0; option < num_options; ++option) {
    std::vector<int> items = random.Permutation(num_items);
    items.resize(std::min(num_items, 1 + shape.least_length + random.Below(2) +
                                         random.Below(2 + num_items / 6)));
    std::vector<dlx::Entry> entries;
    for (const int item : items) {
      const bool coloured = shape.colours && !primary[item] && !random.OneIn(4);
      entries.emplace_back(
          dlx::Item{item},
          coloured ? builder.AddColour(std::to_string(random.Below(2)))
                   : dlx::Colour::kNone);
    }
    builder.AddOption(entries,
                      shape.costs ? least_cost + random.Below(cost_range) : 0);
  }
  return *builder.Build();
}

dlx::Problem RandomTiling(Random& random, int items, int ways) {
  dlx::ProblemBuilder builder;
  std::vector<dlx::Entry> row;
  row.reserve(items);
  for (int i = 0; i < items; ++i) row.emplace_back(builder.AddPrimary());
  for (int way = 0; way < ways; ++way) {
    std::vector<dlx::Entry> mixed = row;
    for (int i = 0; i + 4 < items; ++i)
      std::swap(mixed[i], mixed[i + random.Below(5)]);
    for (int first = 0, length = 0; first < items; first += length) {
      length = std::min(items - first, 2 + random.Below(3));
      builder.AddOption({&mixed[first], static_cast<size_t>(length)});
    }
  }
  return *builder.Build();
}

std::vector<dlx::Solution> BruteForce(const dlx::Problem& problem) {
  std::vector<dlx::Solution> solutions;
  for (int set = 0; set < 1 << problem.num_options(); ++set) {
    dlx::Solution options;
    for (int option = 0; option < problem.num_options(); ++option) {
      if ((set >> option & 1) != 0) options.push_back(option);
    }
    if (Solves(problem, options)) solutions.push_back(options);
  }
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

dlx::Problem Queens(int n) {
  dlx::ProblemBuilder builder;
  for (int i = 0; i < 2 * n; ++i) builder.AddPrimary();
  for (int i = 0; i < 4 * n; ++i) builder.AddSecondary();
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      builder.AddOption({dlx::Item{row}, dlx::Item{n + column},
                         dlx::Item{2 * n + row + column},
                         dlx::Item{5 * n + row - column}});
    }
  }
  return *builder.Build();
}

std::optional<std::vector<dlx::Solution>> ListByLinks(
    const dlx::Problem& problem, uint64_t max_nodes) {
  dlx::Solver solver(problem, dlx::Engine::kLinks);
  solver.Start({.limits = {.max_nodes = max_nodes}}).IgnoreError();
  std::vector<dlx::Solution> all;
  while (const dlx::Solution* solution = solver.Next())
    all.push_back(*solution);
  if (dlx::IsUndecided(solver.stop())) return std::nullopt;
  std::sort(all.begin(), all.end());
  return all;
}

dlx::Problem Dominoes(int rows, int columns, int cost_range) {
  Random random(1);
  dlx::ProblemBuilder builder;
  for (int cell = 0; cell < rows * columns; ++cell) builder.AddPrimary();
  for (int cell = 0; cell < rows * columns; ++cell) {
    if ((cell + 1) % columns != 0)
      builder.AddOption({dlx::Item{cell}, dlx::Item{cell + 1}},
                        random.Below(cost_range));
    if (cell + columns < rows * columns)
      builder.AddOption({dlx::Item{cell}, dlx::Item{cell + columns}},
                        random.Below(cost_range));
  }
  return *builder.Build();
}

dlx::Problem Altered(
    const dlx::Problem& problem,
    const std::function<dlx::Multiplicity(dlx::Item, dlx::Multiplicity)>&
        change,
    const std::function<int64_t(dlx::OptionId)>& cost_of) {
  dlx::ProblemBuilder builder;
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const dlx::Item item{index};
    problem.is_primary(item)
        ? builder.AddPrimary("", change(item, problem.multiplicity(item)))
        : builder.AddSecondary();
  }
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    std::vector<dlx::Entry> entries(problem.entries(option).begin(),
                                    problem.entries(option).end());
    for (dlx::Entry& entry : entries) {
      if (entry.colour != dlx::Colour::kNone)
        entry.colour = builder.AddColour(problem.name(entry.colour));
    }
    builder.AddOption(entries, cost_of(option));
  }
  return *builder.Build();
}

dlx::Problem WithRandomCosts(const dlx::Problem& problem, int kind,
                             Random& random) {
  return Altered(
      problem, [](dlx::Item, dlx::Multiplicity same) { return same; },
      [&](dlx::OptionId) -> int64_t {
        if (kind == 0) return random.Below(2);
        if (kind == 1) return random.Below(1000);
        if (kind == 2) return random.Below(41) - 20;
        return (int64_t{1} << 52) * (random.Below(3) - 1) + random.Below(3);
      });
}

std::vector<int64_t> LeastCosts(const dlx::Problem& problem,
                                const std::vector<dlx::Solution>& all,
                                size_t wanted) {
  std::vector<int64_t> costs;
  costs.reserve(all.size());
  for (const dlx::Solution& solution : all)
    costs.push_back(dlx::Verify(problem, solution).value());
  std::ranges::sort(costs);
  costs.resize(std::min(wanted, costs.size()));
  return costs;
}

dlx::Problem RandomBlocks(Random& random, int blocks, int steps) {
  dlx::ProblemBuilder builder;
  const auto some_bounds = [&](int spare) {
    const int least = random.Below(3);
    return dlx::Multiplicity{least, std::max(1, least + random.Below(spare))};
  };
  std::vector<dlx::Item> links;
  for (int step = 0; step < steps; ++step) {
    links.push_back(random.OneIn(8)
                        ? builder.AddSecondary()
                        : builder.AddPrimary("", some_bounds(blocks + 1)));
    for (int fillers = random.Below(3); fillers > 0; --fillers)
      builder.AddOption({links.back()});
  }
  const dlx::Colour colours[] = {builder.AddColour("a"),
                                 builder.AddColour("b")};
  for (int block = 0; block < blocks; ++block) {
    const dlx::Item total = builder.AddPrimary("", some_bounds(steps));
    const dlx::Item mode = builder.AddSecondary();
    dlx::Item rest = builder.AddSecondary();
    for (int step = 0; step < steps; ++step) {
      const dlx::Item day = builder.AddPrimary();
      const dlx::Item last_rest = std::exchange(rest, builder.AddSecondary());
      builder.AddOption({day, {mode, colours[random.OneIn(8) ? 1 : 0]}});
      builder.AddOption({day, total, links[step], rest});
      if (random.OneIn(2))
        builder.AddOption({day, total, last_rest, links[random.Below(steps)]});
    }
    if (random.OneIn(3)) builder.AddOption({total, rest});
  }
  return *builder.Build();
}

}  // namespace gavotte::test
