#include "tools/python/native/record.h"

#include <tuple>
#include <utility>
#include <vector>

#include "dlx/base/text.h"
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

py::bytes ToBytes(const sudoku::Grid& grid) {
  return {reinterpret_cast<const char*>(grid.data()), grid.size()};
}

// These take a grid or pencil marks as a field of the record has them.

sudoku::Grid DigitsOf(const sudoku::Record& record, std::string_view field) {
  sudoku::Grid digits;
  digits.reserve(field.size());
  while (!field.empty())
    digits.push_back(record.symbols.DigitOf(text::TakeCharacter(field)));
  return digits;
}

// Another grid under the same rules and in the same symbols.
sudoku::Record WithClues(const sudoku::Record& record, std::string_view clues) {
  sudoku::Record other{.puzzle = {record.puzzle.rules, DigitsOf(record, clues)},
                       .symbols = record.symbols};
  Require(Validate(other.puzzle));
  return other;
}

sudoku::Record AfterFix(sudoku::Record record, std::string_view clues) {
  record.puzzle = Mend(record.puzzle, {WithClues(record, clues).puzzle.clues});
  return record;
}

sudoku::Record WithMarks(sudoku::Record record, std::string_view marks) {
  const sudoku::Grid digits = DigitsOf(record, marks);
  const size_t size = record.puzzle.rules.size();
  record.puzzle.candidates.assign(digits.size() / size, 0);
  for (size_t i = 0; i < digits.size(); ++i) {
    if (digits[i] != 0)
      record.puzzle.candidates.at(i / size) |= sudoku::DigitBit(digits[i]);
  }
  return record;
}

class FileReader {
 public:
  FileReader(const std::string& path, const service::Request& request)
      : reader_({sudoku::Input::File(path)}, request.read) {}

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

sudoku::Record WithoutLeftovers(sudoku::Record record) {
  record.file = nullptr;

  if (record.malformed()) record.puzzle = {};

  return record;
}

void BindRecord(py::module_& native) {
  using sudoku::Record;
  py::class_<Record>(native, "Record")
      .def(py::init(
          [](const std::string& error) { return Record{.error = error}; }))
      .def(py::pickle(&SaveRecord, &RestoreRecord))
      .def("with_clues", &WithClues)
      .def("after_fix", &AfterFix)
      .def("with_marks", &WithMarks)
      .def("with_meta",
           [](sudoku::Record record, std::string members) {
             record.meta = std::move(members);
             return record;
           })
      .def("digit_of",
           [](const Record& record, std::string_view symbol) {
             return record.symbols.DigitOf(symbol);
           })
      .def("size",
           [](const Record& record) { return record.puzzle.rules.size(); })
      .def("shape",
           [](const Record& record) {
             const sudoku::Board& board = record.puzzle.rules.board();
             return std::tuple(board.num_rows(), board.num_columns(),
                               board.num_cells(), board.least_value());
           })
      .def("clues",
           [](const Record& record) { return ToBytes(record.puzzle.clues); })
      .def("candidates",
           [](const Record& record) { return record.puzzle.candidates; })
      .def("claimed",
           [](const Record& record) {
             return record.symbols.Format(record.claimed);
           })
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
  py::class_<FileReader>(native, "Reader")
      .def(py::init<const std::string&, const service::Request&>())
      .def("read", &FileReader::Read);
}

}  // namespace gavotte::python
