// Exact cover with numbers for items and colours. Each question also returns
// what ran out, if anything did.

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/search.h"
#include "dlx/solver.h"
#include "sudoku/file.h"
#include "tools/python/native/call.h"
#include "tools/python/native/solution_stream.h"

namespace gavotte::python {
namespace {

using base::ExceededLimit;
using IntPair = std::pair<int32_t, int32_t>;

// The primary items come first. Colour 0 is none.
dlx::Problem BuildProblem(const std::vector<IntPair>& bounds, int32_t secondary,
                          const std::vector<std::vector<IntPair>>& options,
                          const std::vector<int64_t>& costs) {
  dlx::ProblemBuilder builder;
  for (const auto& [least, most] : bounds)
    builder.AddPrimary("", {least, most});
  for (int32_t i = 0; i < secondary; ++i) builder.AddSecondary();
  std::vector<dlx::Entry> entries;
  for (size_t option = 0; option < options.size(); ++option) {
    entries.clear();
    for (const auto& [item, colour] : options[option]) {
      entries.emplace_back(dlx::Item{item},
                           colour == 0
                               ? dlx::Colour::kNone
                               : builder.AddColour(std::to_string(colour)));
    }
    builder.AddOption(entries, costs.at(option));
  }
  return Require(builder.Build());
}

// The file's problem by its names, and the warnings.
py::tuple ReadProblem(const std::string& path) {
  absl::StatusOr<dlx::Problem> read;
  std::vector<std::string> warnings;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    read = sudoku::ReadProblemFile(path, dlx::Format::kAuto, warnings, cancel);
  });
  const dlx::Problem problem = Require(std::move(read), path);
  std::vector<py::str> names;
  py::dict bounds;
  py::list secondary;
  for (int32_t i = 0; i < problem.num_items(); ++i) {
    const dlx::Item item{i};
    const py::str& name = names.emplace_back(ToPython(problem.name(item)));
    const auto [least, most] = problem.multiplicity(item);
    if (problem.is_primary(item)) {
      bounds[name] = py::make_tuple(least, most);
    } else {
      secondary.append(name);
    }
  }
  py::list options;
  std::vector<int64_t> costs;
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    py::list entries;
    for (const auto [item, colour] : problem.entries(option))
      entries.append(py::make_tuple(names[static_cast<int32_t>(item)],
                                    ToPython(problem.name(colour))));
    options.append(entries);
    costs.push_back(problem.cost(option));
  }
  py::list remarks;
  for (const std::string& warning : warnings) remarks.append(ToPython(warning));
  return py::make_tuple(bounds, secondary, options, costs, remarks);
}

dlx::Shard MakeShard(std::pair<int64_t, int64_t> shard) {
  const auto [number, count] = shard;
  if (number < 1 || number > count || count > UINT32_MAX)
    Require(absl::InvalidArgumentError(
        "shard must be like (2, 5), with the first from 1 to the second"));
  return {static_cast<uint32_t>(number), static_cast<uint32_t>(count)};
}

py::tuple CountCovers(const dlx::Problem& problem, const Budget& budget,
                      std::pair<int64_t, int64_t> shard,
                      uint32_t memo_megabytes) {
  dlx::SearchOptions options{.threads = budget.threads,
                             .shard = MakeShard(shard),
                             .memo_bytes = size_t{memo_megabytes} << 20};
  absl::StatusOr<dlx::CountResult> counted;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    options.limits = budget.LimitsWith(cancel);
    counted = dlx::CountSolutions(problem, options);
  });
  const dlx::CountResult result = Require(std::move(counted));
  // Python limits the length of a decimal number.
  return py::make_tuple(result.solutions.get_str(16),
                        ExceededLimit(result.stop));
}

py::tuple FindFirstCover(const dlx::Problem& problem, const Budget& budget) {
  absl::StatusOr<dlx::FirstResult> found;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    found =
        dlx::Solver(problem).FindFirst({.limits = budget.LimitsWith(cancel)});
  });
  const dlx::FirstResult result = Require(std::move(found));
  return py::make_tuple(result.solution, ExceededLimit(result.stop));
}

py::tuple FindCheapestCovers(const dlx::Problem& problem, const Budget& budget,
                             size_t top) {
  absl::StatusOr<dlx::CheapestResult> found;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    found = dlx::FindCheapest(
        problem, top,
        {.threads = budget.threads, .limits = budget.LimitsWith(cancel)});
  });
  const dlx::CheapestResult result = Require(std::move(found));
  py::list solutions;
  for (const auto& [options, cost] : result.solutions)
    solutions.append(py::make_tuple(options, cost));
  return py::make_tuple(solutions, ExceededLimit(result.stop));
}

// The exceeded limit is None until the end.
py::tuple TakeCovers(SolutionStream& stream) {
  std::optional<dlx::Stop> stop;
  std::vector<dlx::Solution> solutions;
  {
    const GilRelease release;
    solutions = stream.Take(stop);
  }
  return py::make_tuple(
      solutions, stop ? std::optional(ExceededLimit(*stop)) : std::nullopt);
}

}  // namespace

void BindCover(py::module_& native) {
  py::class_<SolutionStream>(native, "SolutionStream").def("take", &TakeCovers);
  py::class_<dlx::Problem>(native, "Problem")
      .def(py::init(&BuildProblem))
      .def("count", &CountCovers)
      .def("first", &FindFirstCover)
      .def("cheapest", &FindCheapestCovers)
      .def("stream", [](const dlx::Problem& problem, const Budget& budget,
                        std::pair<int64_t, int64_t> shard) {
        return std::make_unique<SolutionStream>(problem, MakeShard(shard),
                                                budget.limits);
      });
  native.def("read_problem", &ReadProblem);
}

}  // namespace gavotte::python
