// All that Gavotte writes reads back the same, at any size.

#include <numeric>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/random.h"
#include "dlx/base/text.h"
#include "gtest/gtest.h"
#include "sudoku/read.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"

namespace gavotte::sudoku {
namespace {

std::string AwkwardText(base::Random& random) {
  constexpr const char* kPieces[] = {"a",
                                     "7",
                                     " ",
                                     ",",
                                     ";",
                                     "\t",
                                     "|",
                                     "\n",
                                     "\r",
                                     "\r\n",
                                     "\"",
                                     "'",
                                     "=",
                                     "-",
                                     "@",
                                     "#",
                                     "# ",
                                     "//",
                                     ":",
                                     ": ",
                                     "{",
                                     "}",
                                     "[",
                                     "<",
                                     "\\",
                                     "%",
                                     "~",
                                     ".",
                                     "é",
                                     "\u202E",
                                     "Anti-Knight",
                                     "Solution",
                                     "r1c1",
                                     "with {\"",
                                     "puzzle",
                                     "$P",
                                     "$S",
                                     "1.54E+80",
                                     "true",
                                     ".Thermo~R1C1~R1C2",
                                     "1203402400123401"};
  std::string text;
  for (int count = 1 + random.Below(4); count > 0; --count)
    text += kPieces[random.Below(static_cast<int>(std::size(kPieces)))];
  return test::Expand(text);
}

Record RandomRecord(base::Random& random) {
  const int size =
      random.OneIn(3) ? 9 : kMinSize + random.Below(kMaxSize - kMinSize + 1);
  RuleOptions rules{.anti_king = random.OneIn(4)};
  if (random.OneIn(4)) rules.cages = {{3, {{0, 0}, {0, 1}}}};
  Record record{.puzzle = {*Rules::Create(size, rules)}};
  const int sparseness = 1 + random.Below(random.OneIn(2) ? 4 : 100);
  const bool has_marks = random.OneIn(5);
  std::vector<int> digits(size);
  std::iota(digits.begin(), digits.end(), 1);
  random.Shuffle(digits);
  for (Cell cell = 0; cell < size * size; ++cell) {
    const int digit = digits[(cell + cell / size) % size];
    record.puzzle.clues.push_back(random.OneIn(sparseness) ? digit : 0);
    if (has_marks)
      record.puzzle.candidates.push_back(DigitBit(digit) |
                                         (random.Next() & AllDigits(size)));
  }
  if (!random.OneIn(4)) record.id = text::JsonString(AwkwardText(random));
  const std::string field = "x" + AwkwardText(random);
  if (random.OneIn(2))
    record.meta = absl::StrCat(text::JsonString(field), ":",
                               text::JsonString(AwkwardText(random)));
  if (!record.meta.empty() && random.OneIn(2))
    record.unread = {{field, static_cast<UnreadPart::Kind>(random.Below(3))}};
  return record;
}

std::string WriteRecords(const std::vector<Record>& records,
                         RecordFormat format) {
  using enum Field;
  const RecordWriter writer(format, {kIndex, kId, kPuzzle, kCandidates, kReason,
                                     kRules, kMeta, kUnread, kSourceText});
  std::string text;
  for (const Record& record : records) writer.Append({record, {}}, text);
  return writer.Header() + text + writer.Footer();
}

std::vector<Record> ReadAll(const std::string& text) {
  Reader reader({Input::Text(text)});
  std::vector<Record> records;
  for (std::vector<Record> batch; !(batch = reader.Read(100)).empty();)
    records.insert(records.end(), batch.begin(), batch.end());
  return records;
}

enum class Keeps : uint8_t { kPuzzle, kId, kAll };

void ExpectToReadBack(const std::string& text,
                      const std::vector<Record>& written, Keeps keeps) {
  const std::vector<Record> read = ReadAll(text);
  ASSERT_EQ(read.size(), written.size()) << text;
  for (size_t i = 0; i < read.size(); ++i) {
    ASSERT_EQ(read[i].error, "") << text;
    ASSERT_EQ(FormatCandidates(read[i]), FormatCandidates(written[i])) << text;
    ASSERT_TRUE(read[i].puzzle.rules == written[i].puzzle.rules) << text;
    ASSERT_TRUE(read[i].unread == written[i].unread) << text;
    ASSERT_EQ(read[i].id, keeps == Keeps::kPuzzle ? "" : written[i].id) << text;
    ASSERT_EQ(read[i].meta, keeps == Keeps::kAll || !written[i].unread.empty()
                                ? written[i].meta
                                : "")
        << text;
  }
}

TEST(RoundTrip, InEveryForm) {
  base::Random random(1);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    std::vector<Record> records(1 + random.Below(3));
    std::string lines;
    std::string drawings;
    for (Record& record : records) {
      record = RandomRecord(random);
      AppendPuzzleLine(record, lines);
      AppendPuzzleText(record, drawings += drawings.empty() ? "" : "\n");
    }
    for (const RecordFormat format :
         {RecordFormat::kJson, RecordFormat::kJsonLines, RecordFormat::kCsv})
      ExpectToReadBack(WriteRecords(records, format), records, Keeps::kAll);
    ExpectToReadBack(lines, records, Keeps::kPuzzle);
    ExpectToReadBack(drawings, records, Keeps::kId);
  }
}

TEST(RoundTrip, AMalformedRecordKeepsItsTextAndGetsNoVerdict) {
  for (const char* input : {"$X", R"({"id":1,"puzzle":"$X"})",
                            R"({"puzzle":"$P","twins":[[0,0],[0,1]]})",
                            R"({"puzzle":"$P","rules":{"thermo":1}})",
                            R"({"puzzle" "$P"})", "$P:911"}) {
    std::vector<Record> records = ReadAll(test::Expand(input));
    for (const RecordFormat format :
         {RecordFormat::kJson, RecordFormat::kCsv, RecordFormat::kJsonLines}) {
      records = ReadAll(WriteRecords(records, format));
      ASSERT_EQ(records.size(), 1U) << input;
      EXPECT_TRUE(records[0].malformed()) << input;
      EXPECT_EQ(records[0].source_text, test::Expand(input));
    }
  }
}

}  // namespace
}  // namespace gavotte::sudoku
