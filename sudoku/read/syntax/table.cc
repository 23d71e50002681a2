#include "sudoku/read/syntax/table.h"

#include <iterator>

#include "dlx/base/table.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku {

std::vector<Named<InputFormat>> ListInputFormats() {
  std::vector<Named<InputFormat>> list;
  for (const auto& format : base::ListRows<InputFormat>(reading::kSyntaxes)) {
    list.push_back(format);
    const std::string_view other =
        base::RowOf(reading::kSyntaxes, format.value).other_name;
    if (!other.empty()) list.push_back({format.value, other, "the same"});
  }
  return list;
}

namespace reading {

std::unique_ptr<Parser> ChooseParser(std::string_view start, Supply supply,
                                     const ReadOptions& options) {
  // Only this much is judged, so that the choice cannot depend on how reads
  // fall.
  constexpr size_t kSampleBytes = size_t{1} << 14;
  const std::string_view sample = text::Trim(start.substr(0, kSampleBytes));
  const bool wait =
      supply == Supply::kMore || (supply == Supply::kStalled && sample.empty());
  if (wait && start.size() < kSampleBytes) return nullptr;
  if (options.format != InputFormat::kAuto)
    return base::RowOf(kSyntaxes, options.format).new_parser(sample, options);
  for (auto row = std::rbegin(kSyntaxes); row != std::rend(kSyntaxes); ++row) {
    if (row->recognises != nullptr && row->recognises(sample, options))
      return row->new_parser(sample, options);
  }
  return NewTextParser(sample, options);
}

}  // namespace reading

}  // namespace gavotte::sudoku
