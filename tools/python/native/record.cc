#include "tools/python/native/record.h"

#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "sudoku/io/reader.h"
#include "sudoku/io/rules_json.h"
#include "sudoku/io/writer.h"
#include "sudoku/render/svg.h"
#include "tools/python/native/call.h"

namespace gavotte::python {
namespace {

std::string ListSymbols(const io::Symbols& symbols) {
  std::string list;
  for (int digit = 1; digit <= symbols.size(); ++digit)
    list += symbols.symbol(digit);
  return list;
}

// A program uses few sets of symbols, so they are kept for good.
const io::Symbols* KeepSymbols(const std::string& list) {
  static auto* const kept = new std::map<std::string, io::Symbols>();
  if (list == ListSymbols(io::Symbols::Standard()))
    return &io::Symbols::Standard();
  if (!kept->contains(list))
    kept->emplace(list, Require(io::Symbols::Parse(list), "symbols"));
  return &kept->at(list);
}

using RecordState =
    std::tuple<int, std::string, sudoku::Grid, std::vector<sudoku::DigitSet>,
               std::string, bool, sudoku::Grid, py::bytes, py::bytes, py::bytes,
               uint64_t>;

RecordState SaveRecord(const io::Record& record) {
  const sudoku::Puzzle& puzzle = record.puzzle;
  return {puzzle.rules.size(),
          io::FormatRules(puzzle.rules),
          puzzle.clues,
          puzzle.candidates,
          ListSymbols(*record.symbols),
          record.has_claim,
          record.claimed,
          record.id,
          record.meta,
          record.error,
          record.line};
}

io::Record RestoreRecord(const RecordState& state) {
  const auto& [size, rules, clues, candidates, symbols, has_claim, claimed, id,
               meta, error, line] = state;
  return {.puzzle = {Require(sudoku::Rules::Create(
                         size, Require(io::ParseRules(rules)))),
                     clues, candidates},
          .symbols = KeepSymbols(symbols),
          .has_claim = has_claim,
          .claimed = claimed,
          .id = id,
          .meta = meta,
          .error = error,
          .line = line};
}

// Another grid under the same rules and in the same symbols.
io::Record WithClues(const io::Record& record, std::string_view clues) {
  io::Record other{
      .puzzle = {record.puzzle.rules, {clues.begin(), clues.end()}},
      .symbols = record.symbols};
  Require(Validate(other.puzzle));
  return other;
}

class FileReader {
 public:
  FileReader(const std::string& path, const std::optional<std::string>& rules,
             const std::optional<std::string>& symbols,
             std::string puzzle_field, std::string solution_field)
      : reader_({io::Reader::File(path)}, [&] {
          io::ReadOptions options = MakeReadOptions(rules, symbols);
          options.puzzle_field = std::move(puzzle_field);
          options.solution_field = std::move(solution_field);
          options.warn = [this](const std::string& warning) {
            warnings_.push_back(warning);
          };
          return options;
        }()) {}

  // Some more records, with their warnings; none at the end.
  std::pair<py::list, py::list> Read() {
    constexpr size_t kRecordsAtOnce = 2048;
    RunInterruptibly([this](const std::atomic<bool>& cancel) {
      reader_.Read(kRecordsAtOnce, batch_, &cancel);
    });
    if (batch_.size() == 0 && !reader_.errors().empty())
      Require(absl::InvalidArgumentError(reader_.errors().front()));
    std::pair<py::list, py::list> read;
    for (const io::Record& record : batch_.records())
      read.first.append(Detach(record));
    for (const std::string& warning : std::exchange(warnings_, {}))
      read.second.append(ToPython(warning));
    return read;
  }

 private:
  std::vector<std::string> warnings_;
  io::Reader reader_;
  io::RecordBatch batch_;
};

}  // namespace

io::ReadOptions MakeReadOptions(const std::optional<std::string>& rules,
                                const std::optional<std::string>& symbols) {
  io::ReadOptions options;
  if (rules) options.rules = Require(io::ParseRules(*rules), "rules");
  if (symbols) options.symbols = *KeepSymbols(*symbols);
  return options;
}

io::Record Detach(io::Record record) {
  if (record.symbols != &io::Symbols::Standard())
    record.symbols = KeepSymbols(ListSymbols(*record.symbols));
  record.file = nullptr;
  // These may be left over from an earlier record.
  if (record.malformed()) record.puzzle = {};
  if (!record.has_claim) record.claimed.clear();
  return record;
}

py::bytes ToBytes(const sudoku::Grid& grid) {
  return {reinterpret_cast<const char*>(grid.data()), grid.size()};
}

void BindRecord(py::module_& native) {
  using io::Record;
  py::class_<Record>(native, "Record")
      .def(py::init([](const std::string& error) {
        return Record{.symbols = &io::Symbols::Standard(), .error = error};
      }))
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
             return io::FormatRules(record.puzzle.rules);
           })
      .def("id", [](const Record& record) { return ToPython(record.id); })
      .def("meta", [](const Record& record) { return ToPython(record.meta); })
      .def("error", [](const Record& record) { return ToPython(record.error); })
      .def("line", [](const Record& record) { return record.line; })
      .def("text",
           [](const Record& record) {
             return record.puzzle.candidates.empty()
                        ? record.symbols->Format(record.puzzle.clues)
                        : io::FormatCandidates(record);
           })
      .def("svg", [](const Record& record, std::string_view filled,
                     std::vector<sudoku::Cell> shaded) {
        return sudoku::render::GridSvg(
            record, {.filled = {filled.begin(), filled.end()},
                     .marks = filled.empty() ? record.puzzle.candidates
                                             : std::vector<sudoku::DigitSet>(),
                     .shaded = std::move(shaded)});
      });
  using Text = const std::optional<std::string>&;
  py::class_<FileReader>(native, "Reader")
      .def(py::init<const std::string&, Text, Text, std::string, std::string>())
      .def("read", &FileReader::Read);
}

}  // namespace gavotte::python
