#include "tests/support/reading.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/import/record_stream.h"
#include "sudoku/write.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

std::string Describe(const sudoku::Record& record) {
  std::string line = record.id.empty() ? "" : record.id + " ";
  if (record.malformed())
    return absl::StrCat(line, "line ", record.line, ": ", record.error);
  line += record.symbols.Format(record.puzzle.clues);
  if (!record.puzzle.candidates.empty()) line += " with marks";
  if (!record.puzzle.rules.is_classic())
    line += " under " + FormatRules(record.puzzle.rules);
  if (record.has_claim)
    absl::StrAppend(&line, " claims ", record.symbols.Format(record.claimed));
  for (const sudoku::UnreadPart& part : record.unread)
    line += " unread " + part.field;
  if (!record.meta.empty()) absl::StrAppend(&line, " {", record.meta, "}");
  return line;
}

std::vector<std::string> ReadInPieces(const std::string& text,
                                      const sudoku::ReadOptions& options,
                                      size_t piece) {
  sudoku::forms::importer::RecordStream reader(
      {{"<text>",
        [&] { return sudoku::forms::importer::NewStringSource(text, piece); }}},
      options);
  std::vector<std::string> lines;
  for (sudoku::forms::importer::RecordBatch batch;
       reader.Read(piece == SIZE_MAX ? 1000 : 1, batch);) {
    for (const sudoku::Record& record : batch.records())
      lines.push_back(Describe(record));
  }
  lines.insert(lines.end(), reader.errors().begin(), reader.errors().end());
  return lines;
}

}  // namespace

std::vector<std::string> Read(const std::string& text,
                              const sudoku::ReadOptions& options) {
  std::vector<std::string> lines = ReadInPieces(text, options, SIZE_MAX);
  EXPECT_EQ(ReadInPieces(text, options, 1 + text.size() / 50), lines);
  return lines;
}

sudoku::Record ReadOne(const std::string& text) {
  sudoku::forms::importer::RecordStream reader(
      {{"<text>",
        [&] {
          return sudoku::forms::importer::NewStringSource(text, SIZE_MAX);
        }}},
      {});
  sudoku::forms::importer::RecordBatch batch;
  reader.Read(1, batch);
  return batch.records().empty() ? sudoku::Record{.error = "no record"}
                                 : batch.records()[0];
}

std::string Rows(const std::string& grid, const std::string& between,
                 const std::string& before, const std::string& after) {
  std::string text;
  for (size_t cell = 0; cell < grid.size(); ++cell) {
    absl::StrAppend(&text, cell % 9 == 0 ? before : between,
                    grid.substr(cell, 1), cell % 9 == 8 ? after : "");
  }
  return text;
}

std::string Zeros(std::string grid) {
  std::replace(grid.begin(), grid.end(), '.', '0');
  return grid;
}

std::string Nested(const std::string& grid) {
  return "[" + Rows(Zeros(grid), ",", "[", "],") + "]";
}

std::string Flat(const std::string& grid) {
  return "[" + Rows(Zeros(grid), ",", "", ",") + "]";
}

std::string Expand(const std::string& text) {
  return absl::StrReplaceAll(text, {{"$P", kPuzzle},
                                    {"$S", kSolution},
                                    {"$Q", kOtherPuzzle},
                                    {"$X", kPuzzle + 1}});
}

void ExpectRead(const std::string& text, const std::vector<std::string>& lines,
                const sudoku::ReadOptions& options) {
  std::vector<std::string> expected(lines.size());
  std::transform(lines.begin(), lines.end(), expected.begin(), Expand);
  EXPECT_EQ(Read(Expand(text), options), expected) << text;
}

void ExpectRefused(const std::string& text, const std::string& cause,
                   const sudoku::ReadOptions& options) {
  EXPECT_THAT(Read(Expand(text), options),
              testing::ElementsAre(testing::AllOf(testing::HasSubstr("line "),
                                                  testing::HasSubstr(cause))))
      << text;
}

}  // namespace gavotte::test
