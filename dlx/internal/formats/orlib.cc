// Set partitioning as in Beasley's OR-Library: the numbers of rows and columns,
// and then each column's cost, size and rows. Lines may break anywhere.

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/table.h"
#include "dlx/internal/size_limits.h"

namespace gavotte::dlx::internal {
namespace {

class OrlibNumbers {
 public:
  OrlibNumbers(std::string_view text, ProblemReader& reader)
      : rest_(text), reader_(reader) {}

  // Empty at the end.
  std::string_view Word() {
    for (; !rest_.empty() && text::IsSpace(rest_[0]); rest_.remove_prefix(1))
      line_ += rest_[0] == '\n' ? 1 : 0;
    const std::string_view word(rest_.begin(),
                                std::ranges::find_if(rest_, text::IsSpace));
    rest_.remove_prefix(word.size());
    if (!word.empty()) reader_.SetLine(line_);
    return word;
  }

  int64_t Number(const char* what, int64_t least, int64_t most) {
    const std::string_view word = Word();
    int64_t number = 0;
    if (absl::SimpleAtoi(text::Absl(word), &number) && least <= number &&
        number <= most)
      return number;
    reader_.Fail(word.empty()
                     ? absl::StrCat("the file ends before ", what)
                     : absl::StrCat(what, " must be from ", least, " to ", most,
                                    ", not ", text::Quote(word)));
    return least;
  }

 private:
  std::string_view rest_;
  ProblemReader& reader_;
  uint64_t line_ = 1;
};

}  // namespace

void ReadOrlib(std::string_view text, ProblemReader& reader) {
  OrlibNumbers numbers(text, reader);
  const int64_t rows = numbers.Number("the number of rows", 1, kMaxItems);
  const int64_t columns =
      numbers.Number("the number of columns", 0, kMaxEntries);
  for (int64_t row = 1; row <= rows && reader.ok(); ++row)
    reader.Declare(absl::StrCat("r", row), Multiplicity());
  for (int64_t column = 0; column < columns && reader.ok(); ++column) {
    reader.AddCost(absl::StrCat(
        numbers.Number("a column's cost", -kMaxTotalCost, kMaxTotalCost)));
    for (int64_t left = numbers.Number("a column's size", 0, rows);
         left > 0 && reader.ok(); --left)
      reader.Use(
          Item{static_cast<int32_t>(numbers.Number("a row", 1, rows) - 1)});
    reader.EndOption();
  }
  if (reader.ok() && !numbers.Word().empty())
    reader.Fail(absl::StrCat("there is more after the ",
                             text::Plural(columns, "column"),
                             " that the file announces"));
}

// Two numbers, and then a line of at least three. Knuth's form would repeat an
// item there, or name an unknown one.
bool LooksLikeOrlib(std::string_view text) {
  const auto numbers_on_line = [&text] {
    const std::string_view line = text::Trim(text::TakeLine(text));
    if (line.find_first_not_of("0123456789 \t") != line.npos) return 0;
    int count = 0;
    for (size_t i = 0; i < line.size(); ++i)
      count += text::IsDigit(line[i]) && (i == 0 || !text::IsDigit(line[i - 1]))
                   ? 1
                   : 0;
    return count;
  };
  text = text::Trim(text);
  const int on_first = numbers_on_line();
  return on_first == 2 && numbers_on_line() >= 3;
}

}  // namespace gavotte::dlx::internal
