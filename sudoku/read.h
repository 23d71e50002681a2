// Reads puzzles from files as people keep them. docs/input.md lists the forms.
//
// A fault in one record makes that record malformed, and costs no other.

#ifndef SUDOKU_READ_H_
#define SUDOKU_READ_H_

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/named.h"
#include "sudoku/record.h"
#include "sudoku/rules.h"
#include "sudoku/symbols.h"

namespace gavotte::sudoku {

namespace forms::importer {
class RecordStream;
}  // namespace forms::importer

enum class InputFormat : uint8_t { kAuto, kText, kCsv, kJson, kXml, kYaml };

// Every format, with the names that `--input-format` knows it by.
std::vector<Named<InputFormat>> ListInputFormats();

// These override what is otherwise told from the content.
struct ReadOptions {
  InputFormat format = InputFormat::kAuto;
  std::string puzzle_field;
  std::string solution_field;
  std::optional<Symbols> symbols;
  std::optional<RuleOptions> rules;  // In place of any that a record has.
  // These fields go to `meta`, and are not interpreted. Letter case does not
  // matter.
  std::vector<std::string> ignored_fields;
};

// The JSON form of rules, as in a record's `rules`. An unknown rule is an
// error, since ignoring it would give a wrong verdict.
absl::StatusOr<RuleOptions> ParseRules(std::string_view json);

// One grid: its text, a number for each cell with 0 for a blank, or a record
// that is to get the rules of the options.
using GridSource =
    std::variant<std::string_view, std::span<const uint8_t>, const Record*>;
Record ReadGrid(const GridSource& source, const ReadOptions& options = {});

// The grid in a sound record's field `current`, as a player has filled it so
// far. Without that field, it is the clues.
absl::StatusOr<Grid> ReadCurrent(const Record& record);

struct Input {
  static Input File(std::string path) { return {std::move(path)}; }
  static Input Text(std::string text) { return {"<text>", std::move(text)}; }

  std::string name;  // A path; "-" is standard input.
  // If present, it is read in place of a file.
  std::optional<std::string> text;
};

// The names of the fields that records were read from; the first few, if there
// are many.
struct FieldsUsed {
  std::vector<std::string> puzzle;
  std::vector<std::string> solution;
  std::vector<std::string> rules;
};

// How one input was read, so that a wrong guess can be seen.
struct InputSummary {
  std::string name;
  InputFormat format = InputFormat::kAuto;
  FieldsUsed fields;
};

// Reads the records of some inputs, in order and in bounded memory.
class Reader {
 public:
  explicit Reader(std::vector<Input> inputs, ReadOptions options = {});
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  // About `wanted` records, and fewer rather than wait for a pipe. None at the
  // end, or once `stop` is set.
  std::vector<Record> Read(size_t wanted,
                           const std::atomic<bool>* stop = nullptr);

  // One for each input so far that could not be read, or that held no puzzle.
  const std::vector<std::string>& errors() const;

  // One for each input so far that held a record.
  std::vector<InputSummary> summaries() const;

  // From 0 to 1; stays 0 on a pipe. Any thread may ask at any time.
  double progress() const;

 private:
  friend class forms::importer::RecordStream;

  std::unique_ptr<forms::importer::RecordStream> stream_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_READ_H_
