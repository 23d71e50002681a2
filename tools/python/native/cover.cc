// Exact cover with numbers for items and colours. Each question also returns
// what ran out, if anything did.

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "dlx/base/table.h"
#include "dlx/base/watchdog.h"
#include "dlx/diagram.h"
#include "dlx/search.h"
#include "dlx/solver.h"
#include "tools/python/native/call.h"
#include "tools/python/native/solution_stream.h"
#include "tools/service/inputs.h"

namespace gavotte::python {
namespace {

using base::ExceededLimit;
using IntPair = std::pair<int32_t, int32_t>;

// The primary items come first.
dlx::ProblemBuilder WithItems(const std::vector<IntPair>& bounds,
                              int32_t secondary) {
  dlx::ProblemBuilder builder;
  for (const auto& [least, most] : bounds)
    builder.AddPrimary("", {least, most});
  for (int32_t i = 0; i < secondary; ++i) builder.AddSecondary();
  return builder;
}

// Colour 0 is none. `names` has one for each option, or is empty.
dlx::Problem BuildProblem(const std::vector<IntPair>& bounds, int32_t secondary,
                          const std::vector<std::vector<IntPair>>& options,
                          const std::vector<int64_t>& costs,
                          const std::vector<std::string>& names) {
  dlx::ProblemBuilder builder = WithItems(bounds, secondary);
  std::vector<dlx::Entry> entries;
  for (size_t option = 0; option < options.size(); ++option) {
    entries.clear();
    for (const auto& [item, colour] : options[option]) {
      entries.emplace_back(dlx::Item{item},
                           colour == 0
                               ? dlx::Colour::kNone
                               : builder.AddColour(std::to_string(colour)));
    }
    builder.AddOption(entries, costs.at(option),
                      names.empty() ? "" : names.at(option));
  }
  return Require(builder.Build());
}

// The file's problem by its names, and the warnings.
py::tuple ReadProblem(const std::string& path) {
  absl::StatusOr<dlx::Problem> read;
  std::vector<std::string> warnings;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    read = service::ReadProblem(sudoku::Input::File(path), dlx::Format::kAuto,
                                warnings, cancel);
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
  py::list option_names;
  for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
    py::list entries;
    for (const auto [item, colour] : problem.entries(option))
      entries.append(py::make_tuple(names[static_cast<int32_t>(item)],
                                    ToPython(problem.name(colour))));
    options.append(entries);
    costs.push_back(problem.cost(option));
    if (problem.has_option_names())
      option_names.append(ToPython(problem.option_name(option)));
  }
  py::list remarks;
  for (const std::string& warning : warnings) remarks.append(ToPython(warning));
  return py::make_tuple(bounds, secondary, options, costs, option_names,
                        remarks);
}

// A 0/1 matrix by rows: row k has the items from `starts[k]` to `starts[k +
// 1]`.
dlx::Problem BuildFromRows(const std::vector<IntPair>& bounds,
                           int32_t secondary, const std::vector<size_t>& starts,
                           const std::vector<int32_t>& items,
                           const std::vector<int64_t>& costs) {
  dlx::ProblemBuilder builder = WithItems(bounds, secondary);
  std::vector<dlx::Entry> entries;
  for (size_t option = 0; option + 1 < starts.size(); ++option) {
    entries.clear();
    for (size_t at = starts[option]; at < starts[option + 1]; ++at)
      entries.emplace_back(dlx::Item{items.at(at)});
    builder.AddOption(entries, costs.at(option));
  }
  return Require(builder.Build());
}

using Options = std::vector<dlx::OptionId>;

// Which solutions a question is about.
dlx::SearchOptions MakeScope(std::pair<int64_t, int64_t> shard, Options forced,
                             Options forbidden, uint32_t memo_megabytes) {
  const auto [number, count] = shard;
  if (number < 1 || number > count || count > UINT32_MAX)
    Require(absl::InvalidArgumentError(
        "shard must be like (2, 5), with the first from 1 to the second"));
  return {
      .shard = {static_cast<uint32_t>(number), static_cast<uint32_t>(count)},
      .memo_bytes = size_t{memo_megabytes} << 20,
      .forced = std::move(forced),
      .forbidden = std::move(forbidden)};
}

// Runs `question(options)` within the budget, and returns its value.
template <typename Question>
auto Ask(const Budget& budget, dlx::SearchOptions options,
         const Question& question) {
  std::invoke_result_t<Question, const dlx::SearchOptions&> answer;
  options.threads = budget.threads;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    options.limits = budget.LimitsWith(cancel);
    answer = question(options);
  });
  return Require(std::move(answer));
}

// Python limits the length of a decimal number.
std::string InHex(const mpz_class& number) { return number.get_str(16); }

std::vector<std::string> AllInHex(const std::vector<mpz_class>& numbers) {
  std::vector<std::string> all;
  all.reserve(numbers.size());
  for (const mpz_class& number : numbers) all.push_back(InHex(number));
  return all;
}

py::tuple CountCovers(const dlx::Problem& problem, const Budget& budget,
                      const dlx::SearchOptions& scope) {
  const dlx::CountResult result =
      Ask(budget, scope, [&](const dlx::SearchOptions& options) {
        return dlx::CountSolutions(problem, options);
      });
  return py::make_tuple(InHex(result.solutions), ExceededLimit(result.stop));
}

py::tuple FindFirstCover(const dlx::Problem& problem, const Budget& budget,
                         const dlx::SearchOptions& scope) {
  const dlx::FirstResult result =
      Ask(budget, scope, [&](const dlx::SearchOptions& options) {
        return dlx::Solver(problem).FindFirst(
            {options.forced, options.forbidden, options.limits});
      });
  return py::make_tuple(result.solution, ExceededLimit(result.stop));
}

py::tuple FindCheapestCovers(const dlx::Problem& problem, const Budget& budget,
                             dlx::SearchOptions scope, size_t top,
                             std::optional<Options> start) {
  scope.start = std::move(start);
  const dlx::CheapestResult result =
      Ask(budget, std::move(scope), [&](const dlx::SearchOptions& options) {
        return dlx::FindCheapest(problem, top, options);
      });
  py::list solutions;
  for (const auto& [options, cost] : result.solutions)
    solutions.append(py::make_tuple(options, cost));
  return py::make_tuple(solutions, result.lower_bound,
                        ExceededLimit(result.stop));
}

// The items are None if there is a solution.
py::tuple FindCoverConflict(const dlx::Problem& problem, const Budget& budget,
                            const dlx::SearchOptions& scope) {
  const dlx::ConflictResult result =
      Ask(budget, scope, [&](const dlx::SearchOptions& options) {
        return dlx::FindConflict(problem, options);
      });
  py::list items;
  for (const dlx::Item item : result.items)
    items.append(static_cast<int32_t>(item));
  return py::make_tuple(result.solvable ? py::object(py::none()) : items,
                        ExceededLimit(result.stop));
}

py::tuple CountCoverMarginals(const dlx::Problem& problem, const Budget& budget,
                              const dlx::SearchOptions& scope) {
  const dlx::MarginalsResult result =
      Ask(budget, scope, [&](const dlx::SearchOptions& options) {
        return dlx::CountMarginals(problem, options);
      });
  return py::make_tuple(AllInHex(result.marginals), ExceededLimit(result.stop));
}

py::tuple SampleCovers(const dlx::Problem& problem, const Budget& budget,
                       const dlx::SearchOptions& scope, uint64_t count,
                       uint64_t seed) {
  std::vector<dlx::Solution> drawn;
  const auto keep = [&](const dlx::Solution& solution) {
    drawn.push_back(solution);
    return true;
  };
  const dlx::CountResult result =
      Ask(budget, scope, [&](const dlx::SearchOptions& options) {
        return dlx::SampleSolutions(problem, count, seed, keep, options);
      });
  return py::make_tuple(drawn, ExceededLimit(result.stop));
}

py::tuple BuildCoverDiagram(const dlx::Problem& problem, const Budget& budget,
                            const dlx::SearchOptions& scope) {
  const dlx::DiagramResult result =
      Ask(budget, scope, [&](const dlx::SearchOptions& options) {
        return dlx::BuildDiagram(problem, options);
      });
  return py::make_tuple(result.diagram, ExceededLimit(result.stop));
}

py::str ExportCover(const dlx::Problem& problem, const std::string& name) {
  for (const auto& form : dlx::ListExports()) {
    if (form.name == name)
      return ToPython(Require(dlx::ExportProblem(problem, form.value)));
  }
  return Require(absl::StatusOr<std::string>(absl::InvalidArgumentError(
      "the form must be one of " + base::JoinNames(dlx::ListExports()))));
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
  py::class_<SolutionStream, SolutionStream::Owner>(native, "SolutionStream")
      .def("take", &TakeCovers);
  py::class_<dlx::SearchOptions>(native, "Scope").def(py::init(&MakeScope));
  py::class_<dlx::Diagram>(native, "Diagram")
      .def("count",
           [](const dlx::Diagram& diagram) { return InHex(diagram.count()); })
      .def("marginals",
           [](const dlx::Diagram& diagram) {
             return AllInHex(diagram.Marginals());
           })
      .def("at",
           [](const dlx::Diagram& diagram, const std::string& index) {
             return diagram.At(mpz_class(index, 16));
           })
      .def("sample", &dlx::Diagram::Sample);
  py::class_<dlx::Problem>(native, "Problem")
      .def(py::init(&BuildProblem), py::arg(), py::arg(), py::arg(), py::arg(),
           py::arg("names") = std::vector<std::string>())
      .def_static("of_rows", &BuildFromRows)
      .def("count", &CountCovers)
      .def("first", &FindFirstCover)
      .def("cheapest", &FindCheapestCovers)
      .def("conflict", &FindCoverConflict)
      .def("marginals", &CountCoverMarginals)
      .def("sample", &SampleCovers)
      .def("diagram", &BuildCoverDiagram)
      .def("export", &ExportCover)
      .def("stream", [](const dlx::Problem& problem, const Budget& budget,
                        dlx::SearchOptions scope) {
        scope.limits = budget.limits;
        return SolutionStream::Owner(
            new SolutionStream(problem, std::move(scope)));
      });
  native.def("read_problem", &ReadProblem);
}

}  // namespace gavotte::python
