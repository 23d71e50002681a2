// The table of input formats. Detection, `--input-format` and its help all
// follow from it; docs/extending.md says how to add a row.

#ifndef SUDOKU_IMPORT_SYNTAX_TABLE_H_
#define SUDOKU_IMPORT_SYNTAX_TABLE_H_

#include <memory>
#include <string_view>

#include "sudoku/import/parsing/parser.h"
#include "sudoku/import/text/text.h"

namespace gavotte::sudoku::forms::importer {

// A sample is the first bytes of an input. `Recognises` gets it without white
// space at either end. The options must outlive a parser.
using NewParser = std::unique_ptr<Parser>(std::string_view sample,
                                          const ReadOptions& options);
using Recognises = bool(std::string_view sample, const ReadOptions& options);

struct SyntaxRow {
  std::string_view name;
  std::string_view about;
  NewParser* new_parser = nullptr;
  // The last row to recognise a sample gets the input, so later rows must be
  // stricter. Text gets what none recognises.
  Recognises* recognises = nullptr;
  std::string_view other_name;
};

NewParser NewCsvParser, NewJsonParser, NewXmlParser, NewYamlParser;
Recognises LooksLikeCsv, LooksLikeJson, LooksLikeXml, LooksLikeYaml;

// In the order of `InputFormat`. New rows go at the end.
inline constexpr SyntaxRow kSyntaxes[] = {
    {"auto", "told from the content"},
    {"text", "a puzzle a line, or drawn grids", NewTextParser, nullptr, "line"},
    {"csv", "a table with a puzzle in each row", NewCsvParser, LooksLikeCsv},
    {"json", "JSON or JSON Lines", NewJsonParser, LooksLikeJson, "jsonl"},
    {"xml", "OpenSudoku's, or any other", NewXmlParser, LooksLikeXml},
    {"yaml", "read as the same JSON would be", NewYamlParser, LooksLikeYaml},
};

// Only so much of an input is judged, so that the choice cannot depend on how
// reads fall.
inline constexpr size_t kSampleBytes = size_t{1} << 14;

// These take the bytes that an input begins with.
InputFormat ChooseFormat(std::string_view start, const ReadOptions& options);
std::unique_ptr<Parser> MakeParser(InputFormat format, std::string_view start,
                                   const ReadOptions& options);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_TABLE_H_
