#include "sudoku/io/detect.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"
#include "sudoku/io/csv_parser.h"

namespace gavotte::sudoku::io {
namespace {

// Only this much is judged, so that the choice cannot depend on how reads fall.
constexpr size_t kSampleBytes = size_t{1} << 14;

bool LooksLikeJson(std::string_view sample) {
  while (text::IsRemark(sample)) {
    text::TakeLine(sample);
    sample = text::Trim(sample);
  }
  if (sample.starts_with('{')) return true;
  const std::string_view line =
      text::Trim(sample.substr(0, sample.find_first_of("\r\n")));
  if (sample.starts_with('"')) {
    return line.size() > 16 && line.find('"', 1) == line.size() - 1 &&
           text::Trim(sample.substr(line.size())).find_first_not_of('"') != 0;
  }
  if (!sample.starts_with('[')) return false;
  // Not the "[Puzzle]" of an .sdk file, NumPy's "[[5 3 0", or one row a line.
  const size_t first = sample.find_first_not_of("[ \t\r\n");
  if (first == sample.npos || sample[first] == '{' || sample[first] == '"')
    return true;
  if (absl::ascii_isalpha(sample[first]) &&
      !sample.substr(first).starts_with("null"))
    return false;
  const auto commas = std::count(line.begin(), line.end(), ',');
  const bool one_row = first == 1 && line.ends_with(']') && commas == 8;
  return sample[first] == ']' || (sample.find(',') != sample.npos && !one_row);
}

}  // namespace

std::unique_ptr<Parser> ChooseParser(std::string_view start, Supply supply,
                                     const ReadOptions& options) {
  const InputFormat format = options.format;
  const bool detect = format == InputFormat::kAuto;
  const std::string_view sample = text::Trim(start.substr(0, kSampleBytes));
  const bool wait =
      supply == Supply::kMore || (supply == Supply::kStalled && sample.empty());
  if (wait && start.size() < kSampleBytes) return nullptr;
  if (detect ? LooksLikeJson(sample) : format == InputFormat::kJson)
    return NewJsonParser(options);
  if (detect ? sample.starts_with('<') : format == InputFormat::kXml)
    return NewXmlParser(options);
  const char separator =
      format == InputFormat::kText ? 0 : FindSeparator(sample, options);
  // A table of one column, or of a cell in each, is text.
  return separator != 0 ? NewCsvParser(separator, options)
                        : NewTextParser(options);
}

}  // namespace gavotte::sudoku::io
