#include "sudoku/import/syntax/json_pieces.h"

#include <string>
#include <string_view>

#include "dlx/base/random.h"
#include "gtest/gtest.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// Of an object or array, byte by byte.
Extent MeasureByBytes(std::string_view text) {
  std::string closers;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (closers.ends_with('"')) {
      if (static_cast<uint8_t>(c) < ' ') return {};
      if (c == '\\') ++at;
      if (c == '"') closers.pop_back();
    } else if (c == '"' || c == '[' || c == '{') {
      closers += c == '"' ? '"' : c == '[' ? ']' : '}';
    } else if (c == ']' || c == '}') {
      if (closers.back() != c) return {};
      closers.pop_back();
    }
    if (closers.empty()) return {Extent::Kind::kWhole, at + 1};
  }
  return {Extent::Kind::kUnfinished};
}

TEST(JsonPieces, AreMeasuredAsByteByByte) {
  // Some of these differ from a bracket or a quote in only one bit.
  constexpr std::string_view kParts[] = {
      "[",      "]",    "{",  "}", "\"",           "\"",
      "\\",     "\\\"", "\n", "|", "\xA2\xDB\xFD", ", ",
      "1234567"};
  base::Random random(1);
  int kinds[3] = {};
  for (int i = 0; i < 20'000; ++i) {
    std::string text = random.OneIn(2) ? "[" : "{";
    for (int parts = random.Below(30); parts > 0; --parts)
      text += random.OneIn(2) ? "abc" : kParts[random.Below(std::size(kParts))];
    const Extent expected = MeasureByBytes(text);
    const Extent found = MeasureValue(text);
    ASSERT_EQ(found.kind, expected.kind) << text;
    ASSERT_EQ(found.length, expected.length) << text;
    ++kinds[static_cast<int>(found.kind)];
  }
  for (const int count : kinds) EXPECT_GT(count, 1000);
}

TEST(JsonPieces, AStringIsWholeOnlyBeforeASeparator) {
  EXPECT_EQ(MeasureValue(R"("a\"]", 1)").length, 6);
  EXPECT_EQ(MeasureValue(R"("12"])").kind, Extent::Kind::kWhole);
  EXPECT_EQ(MeasureValue(R"("12")").kind, Extent::Kind::kUnfinished);
  EXPECT_EQ(MeasureValue(R"("12,"34")").kind, Extent::Kind::kUnclear);
}

}  // namespace
}  // namespace gavotte::sudoku::forms::importer
