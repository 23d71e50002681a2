// Turns Python's arguments into a request of the service, and serves it.

#include <string>
#include <utility>
#include <vector>

#include "dlx/base/watchdog.h"
#include "tools/python/native/batch.h"
#include "tools/python/native/call.h"
#include "tools/python/native/values.h"
#include "tools/service/request.h"
#include "tools/service/tasks.h"

namespace gavotte::python {
namespace {

using service::Option;
using service::Request;

// An option that is None keeps its default. Others go by their `str()`.
Request MakeRequest(const std::string& command, const py::dict& options) {
  Request request{.task = service::FindTask(command), .threads = 0};
  if (request.task == nullptr) throw py::key_error(command);
  std::vector<std::string> values;
  for (const auto [name, value] : options) {
    if (value.is_none()) continue;
    const Option* const option =
        request.task->FindOption(name.cast<std::string_view>());
    if (option == nullptr) throw py::key_error(name.cast<std::string>());
    const Option::Kind kind = option->kind;
    if (kind == Option::Kind::kSwitch && !value.cast<bool>()) continue;
    values.clear();
    if (kind == Option::Kind::kNames || kind == Option::Kind::kNumbers) {
      for (const py::handle element : value) values.push_back(py::str(element));
    } else {
      values.push_back(py::str(value));
    }
    Require(SetOption(*option, values, request));
  }
  return request;
}

// Puzzles, a problem, a text, or as bytes the path of a file.
service::Source SourceOf(const py::object& subject) {
  if (py::isinstance<Batch>(subject))
    return {.grids = subject.cast<const Batch&>().grids()};
  if (py::isinstance<dlx::Problem>(subject))
    return {.problem = subject.cast<dlx::Problem>()};
  const auto make = py::isinstance<py::bytes>(subject) ? sudoku::Input::File
                                                       : sudoku::Input::Text;
  return {{make(subject.cast<std::string>())}};
}

// The records or else the text, the limit that ran out, and the lower bound.
py::tuple ServeRequest(Request request, const py::object& subject) {
  request.input = SourceOf(subject);
  ValueTape tape;
  std::string text;
  service::Client client;
  if (AsksForRecords(request)) {
    client.take_records = &tape;
  } else {
    client.write = [&text](std::string_view more) {
      text += more;
      return true;
    };
  }
  const service::Outcome outcome =
      ServeInterruptibly(request, std::move(client));
  py::list records;
  for (size_t place = 0; place < tape.end();) records.append(tape.Read(place));
  return py::make_tuple(records, ToPython(text),
                        base::ExceededLimit(outcome.stop), outcome.lower_bound);
}

// Fewer than were asked for if a limit ran out.
std::vector<sudoku::Record> GenerateRecords(const Request& request) {
  std::vector<sudoku::Record> records;
  const auto keep = [&records](std::span<const sudoku::Report> reports) {
    for (const sudoku::Report& report : reports)
      records.push_back({.puzzle = report.record.puzzle,
                         .has_claim = true,
                         .claimed = report.result.solution});
  };
  ServeInterruptibly(request, {.take_reports = keep});
  return records;
}

}  // namespace

void BindRequest(py::module_& native) {
  py::class_<Request>(native, "Request")
      .def(py::init(&MakeRequest))
      .def("serve", &ServeRequest)
      .def("generate", &GenerateRecords);
}

}  // namespace gavotte::python
