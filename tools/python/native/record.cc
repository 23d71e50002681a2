#include "tools/python/native/record.h"

#include <tuple>
#include <utility>
#include <vector>

#include "sudoku/read.h"
#include "sudoku/render.h"
#include "sudoku/report.h"
#include "sudoku/write.h"
#include "tools/python/native/call.h"

namespace gavotte::python {
namespace {

using RecordState =
    std::tuple<int, std::string, sudoku::Grid, std::vector<sudoku::DigitSet>,
               std::string, bool, sudoku::Grid, py::bytes, py::bytes, py::bytes,
               uint64_t, std::vector<std::pair<py::bytes, int>>>;

RecordState SaveRecord(const sudoku::Record& record) {
  const sudoku::Puzzle& puzzle = record.puzzle;
  std::vector<std::pair<py::bytes, int>> unread;
  unread.reserve(record.unread.size());
  for (const auto& [field, kind] : record.unread)
    unread.emplace_back(field, static_cast<int>(kind));
  return {puzzle.rules.size(),   sudoku::FormatRules(puzzle.rules),
          puzzle.clues,          puzzle.candidates,
          record.symbols.list(), record.has_claim,
          record.claimed,        record.id,
          record.meta,           record.error,
          record.line,           unread};
}

sudoku::Record RestoreRecord(const RecordState& state) {
  const auto& [size, rules, clues, candidates, symbols, has_claim, claimed, id,
               meta, error, line, unread] = state;
  std::vector<sudoku::UnreadPart> parts;
  parts.reserve(unread.size());
  for (const auto& [field, kind] : unread)
    parts.push_back({field, static_cast<sudoku::UnreadPart::Kind>(kind)});
  return {.puzzle = {Require(sudoku::Rules::Create(
                         size, Require(sudoku::ParseRules(rules)))),
                     clues, candidates},
          .symbols = Require(sudoku::Symbols::Parse(symbols)),
          .has_claim = has_claim,
          .claimed = claimed,
          .id = id,
          .meta = meta,
          .error = error,
          .line = line,
          .unread = parts};
}

// Another grid under the same rules and in the same symbols.
sudoku::Record WithClues(const sudoku::Record& record, std::string_view clues) {
  sudoku::Record other{
      .puzzle = {record.puzzle.rules, {clues.begin(), clues.end()}},
      .symbols = record.symbols};
  Require(Validate(other.puzzle));
  return other;
}

class FileReader {
 public:
  FileReader(const std::string& path, const std::optional<std::string>& rules,
             const std::optional<std::string>& symbols,
             std::string puzzle_field, std::string solution_field,
             std::vector<std::string> ignored_fields)
      : reader_({sudoku::Input::File(path)}, [&] {
          sudoku::ReadOptions options =
              MakeReadOptions(rules, symbols, std::move(ignored_fields));
          options.puzzle_field = std::move(puzzle_field);
          options.solution_field = std::move(solution_field);

          return options;
        }()) {}

  // Some more records; none at the end.
  py::list Read() {
    constexpr size_t kRecordsAtOnce = 2048;
    std::vector<sudoku::Record> records;
    RunInterruptibly([&](const std::atomic<bool>& cancel) {
      records = reader_.Read(kRecordsAtOnce, &cancel);
    });
    if (records.empty() && !reader_.errors().empty())
      Require(absl::InvalidArgumentError(reader_.errors().front()));
    py::list read;
    for (sudoku::Record& record : records)
      read.append(WithoutLeftovers(std::move(record)));

    return read;
  }

 private:
  sudoku::Reader reader_;
};

}  // namespace

sudoku::ReadOptions MakeReadOptions(const std::optional<std::string>& rules,
                                    const std::optional<std::string>& symbols,
                                    std::vector<std::string> ignored_fields) {
  sudoku::ReadOptions options{.ignored_fields = std::move(ignored_fields)};
  if (rules) options.rules = Require(sudoku::ParseRules(*rules), "rules");
  if (symbols)
    options.symbols = Require(sudoku::Symbols::Parse(*symbols), "symbols");
  return options;
}

sudoku::Record WithoutLeftovers(sudoku::Record record) {
  record.file = nullptr;

  if (record.malformed()) record.puzzle = {};

  return record;
}

py::bytes ToBytes(const sudoku::Grid& grid) {
  return {reinterpret_cast<const char*>(grid.data()), grid.size()};
}

void BindRecord(py::module_& native) {
  using sudoku::Record;
  py::class_<Record>(native, "Record")
      .def(py::init(
          [](const std::string& error) { return Record{.error = error}; }))
      .def(py::pickle(&SaveRecord, &RestoreRecord))
      .def("with_clues", &WithClues)
      .def("size",
           [](const Record& record) { return record.puzzle.rules.size(); })
      .def("clues",
           [](const Record& record) { return ToBytes(record.puzzle.clues); })
      .def("candidates",
           [](const Record& record) { return record.puzzle.candidates; })
      .def("claimed",
           [](const Record& record) { return ToBytes(record.claimed); })
      .def("rules",
           [](const Record& record) {
             return sudoku::FormatRules(record.puzzle.rules);
           })
      .def("id", [](const Record& record) { return ToPython(record.id); })
      .def("meta", [](const Record& record) { return ToPython(record.meta); })
      .def("error", [](const Record& record) { return ToPython(record.error); })
      .def(
          "warning",
          [](const Record& record) { return ToPython(DescribeUnread(record)); })
      .def("line", [](const Record& record) { return record.line; })
      .def("text",
           [](const Record& record) {
             return record.puzzle.candidates.empty()
                        ? record.symbols.Format(record.puzzle.clues)
                        : sudoku::FormatCandidates(record);
           })
      .def("svg", [](const Record& record, std::string_view filled,
                     std::vector<sudoku::Cell> shaded) {
        return sudoku::GridSvg(
            record, {.filled = {filled.begin(), filled.end()},
                     .marks = filled.empty() ? record.puzzle.candidates
                                             : std::vector<sudoku::DigitSet>(),
                     .shaded = std::move(shaded)});
      });
  using Text = const std::optional<std::string>&;
  py::class_<FileReader>(native, "Reader")
      .def(py::init<const std::string&, Text, Text, std::string, std::string,
                    std::vector<std::string>>())
      .def("read", &FileReader::Read);
}

}  // namespace gavotte::python
