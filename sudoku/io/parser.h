// The one interface that every input format implements.

#ifndef SUDOKU_IO_PARSER_H_
#define SUDOKU_IO_PARSER_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/io/record.h"
#include "sudoku/io/symbols.h"
#include "sudoku/rules.h"

namespace gavotte::sudoku::io {

// A line of text or a row of a table may be this long.
inline constexpr size_t kMaxLineBytes = size_t{1} << 20;

enum class InputFormat : uint8_t { kAuto, kText, kJson, kCsv, kXml };

struct ReadOptions {
  InputFormat format = InputFormat::kAuto;
  std::string puzzle_field;
  std::string solution_field;
  std::optional<Symbols> symbols;
  std::optional<RuleOptions> rules;  // In place of any that a record has.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

// What follows the bytes that a parser is given.
enum class Supply : uint8_t {
  kMore,
  kStalled,  // Perhaps more, but the sender may be waiting for an answer.
  kEnd,
};

// Turns UTF-8 into records. It never waits and never fails: a fault becomes a
// malformed record. How the bytes are cut into calls changes nothing, unless
// the supply stalls.
class Parser {
 public:
  virtual ~Parser() = default;

  // Adds records until `out` is full or it needs more bytes, and returns how
  // many bytes it has used. The next call begins with the rest. It holds back
  // only a bounded number of bytes, and at `kEnd` none unless `out` is full.
  virtual size_t Parse(std::string_view bytes, Supply supply,
                       RecordBatch& out) = 0;
};

// `options` must outlive the parser.
std::unique_ptr<Parser> NewTextParser(const ReadOptions& options);
std::unique_ptr<Parser> NewJsonParser(const ReadOptions& options);
std::unique_ptr<Parser> NewXmlParser(const ReadOptions& options);

}  // namespace gavotte::sudoku::io

#endif  // SUDOKU_IO_PARSER_H_
