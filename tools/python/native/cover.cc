// Exact-cover problems with numbers for items and colours, and the two answers
// that are objects and not records: a diagram, and a paused search.

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/diagram.h"
#include "dlx/search.h"
#include "tools/python/native/call.h"
#include "tools/python/native/solution_stream.h"
#include "tools/service/cover_options.h"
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

// Python limits the length of a decimal number.
std::string InHex(const mpz_class& number) { return number.get_str(16); }

std::vector<std::string> AllInHex(const std::vector<mpz_class>& numbers) {
  std::vector<std::string> all;
  all.reserve(numbers.size());
  for (const mpz_class& number : numbers) all.push_back(InHex(number));
  return all;
}

// With the limit that ran out, if one did.
py::tuple BuildCoverDiagram(const dlx::Problem& problem,
                            const service::Request& request) {
  dlx::SearchOptions options = SearchOptionsOf(request);
  absl::StatusOr<dlx::DiagramResult> built;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    options.limits.cancel = &cancel;
    built = dlx::BuildDiagram(problem, options);
  });
  const dlx::DiagramResult result = Require(std::move(built));
  return py::make_tuple(result.diagram, ExceededLimit(result.stop));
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
      .def("diagram", &BuildCoverDiagram)
      .def("stream",
           [](const dlx::Problem& problem, const service::Request& request) {
             return SolutionStream::Owner(
                 new SolutionStream(problem, SearchOptionsOf(request)));
           });
  native.def("read_problem", &ReadProblem);
}

}  // namespace gavotte::python
