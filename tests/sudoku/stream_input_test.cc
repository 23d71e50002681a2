// Pauses and threads must not change what is read.

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "sudoku/batch.h"
#include "sudoku/import/record_stream.h"
#include "sudoku/write.h"
#include "tests/support/reading.h"
#include "tests/support/sudoku_oracle.h"

namespace gavotte::test {
namespace {

using sudoku::Field;

// Falls silent at one place, without any real waiting.
class PausingSource final : public sudoku::forms::importer::ByteSource {
 public:
  PausingSource(std::string text, size_t pause)
      : text_(std::move(text)), pause_(pause) {}

  bool Ready(int milliseconds) override {
    return position_ != pause_ || (milliseconds > 0 && ++waits_ > 2);
  }
  absl::StatusOr<size_t> Read(std::span<char> buffer) override {
    const size_t count = text_.copy(
        buffer.data(),
        std::min(buffer.size(),
                 (position_ < pause_ ? pause_ : text_.size()) - position_),
        position_);
    position_ += count;
    return count;
  }
  bool ended() const override { return position_ == text_.size(); }
  double progress() const override { return 0; }

 private:
  std::string text_;
  size_t pause_;
  size_t position_ = 0;
  int waits_ = 0;
};

const sudoku::RecordWriter& WriterOfAll() {
  static const auto* const writer = new sudoku::RecordWriter(
      sudoku::RecordFormat::kJsonLines,
      {Field::kIndex, Field::kId, Field::kPuzzle, Field::kClaimed,
       Field::kRules, Field::kReason});
  return *writer;
}

// The records, or "error" if there is any.
std::string ReadWithPause(const std::string& text, size_t pause) {
  sudoku::forms::importer::RecordStream stream(
      {{"pipe", [&] { return std::make_unique<PausingSource>(text, pause); }}},
      {});
  std::string lines;
  for (sudoku::forms::importer::RecordBatch batch; stream.Read(2, batch);) {
    for (const sudoku::Record& record : batch.records()) {
      if (record.malformed()) return "error";
      WriterOfAll().Append({record, {}}, lines);
    }
  }
  return stream.errors().empty() ? lines : "error";
}

TEST(PausedInput, GivesTheSameRecords) {
  for (const std::string& form :
       {std::string("$P\r\n$Q\r\n"),
        std::string("answer,start\n$S,$P\n$S,$Q\n"),
        std::string(R"({"game": {"grid": "$P"}, "solution": "$S"})"),
        std::string(R"([{"grid": "$P"}, "$Q"])"),
        std::string("<a><puzzle>$P</puzzle><solution>$S</solution></a>"),
        std::string("puzzle: $P\nvariant: x\n"), Nested(kPuzzle),
        Rows(kPuzzle) + Rows(kOtherPuzzle)}) {
    const std::string text = Expand(form);
    const std::string whole = ReadWithPause(text, SIZE_MAX);
    ASSERT_NE(whole, "error");
    for (size_t pause = 1; pause < text.size(); ++pause)
      ASSERT_EQ(ReadWithPause(text, pause), whole) << text.substr(0, pause);
  }
}

TEST(PausedInput, IsAnErrorIfItChangesAnAnswerAlreadyGiven) {
  std::string large;
  for (int row = 0; row < 16; ++row)
    large += std::string(16, '.').replace(row, 1, row < 8 ? "1" : "G") + "\n";
  for (const std::string& form :
       {std::string(
            R"({"puzzles": ["$P", "$Q"], "rules": {"diagonals": true}})"),
        std::string(R"({"puzzles": ["$P", "$Q"], "solutions": ["$S", "$S"]})"),
        std::string("$Q\n$P\nSolution: $S\n"),
        Rows(kPuzzle) + "\nSolution\n" + Rows(kSolution), large}) {
    const std::string text = Expand(form);
    const std::string whole = ReadWithPause(text, SIZE_MAX);
    ASSERT_NE(whole, "error");
    for (size_t pause = 1; pause < text.size(); ++pause)
      ASSERT_THAT(ReadWithPause(text, pause), testing::AnyOf(whole, "error"))
          << text.substr(0, pause);
  }
}

TEST(InputThreads, ChangeNothingEvenInDamagedFiles) {
  Random random(3);
  for (const auto& [opening, record] :
       {std::pair("[", "{\"id\": 1, \"a\": [2], \"puzzle\": \"$P\"},\n"),
        std::pair("", "{\"puzzle\": \"$P\"}\r\n"),
        std::pair("id,puzzle\n", "\"a\",$P\n")}) {
    std::string text = opening;
    for (int i = 0; i < 1500; ++i) {
      std::string next = Expand(record);
      if (random.OneIn(10))
        next.erase(
            next.find_first_of("{}[]\",\n",
                               random.Below(static_cast<int>(next.size()))),
            1);
      text += next;
    }
    std::vector<std::string> outputs;
    for (const int threads : {1, 5}) {
      sudoku::Reader reader(
          {sudoku::Input::Text(text), sudoku::Input::Text(text)});
      std::string& lines = outputs.emplace_back();
      ExamineAll(reader,
                 {.question = sudoku::Question::kNone, .threads = threads},
                 [&](const sudoku::Report& report) {
                   WriterOfAll().Append(report, lines);
                   return true;
                 });
    }
    EXPECT_TRUE(outputs[0] == outputs[1]) << record;
    const std::vector<std::string> lines = Read(text);
    // A tenth is damaged, and a lost line end may spoil two.
    EXPECT_GT(std::count_if(lines.begin(), lines.end(),
                            [](const std::string& line) {
                              return line.find("line ") == line.npos;
                            }),
              1150)
        << record;
  }
}

}  // namespace

}  // namespace gavotte::test
