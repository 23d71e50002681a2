#include "sudoku/import/syntax/table.h"

#include <iterator>

#include "dlx/base/table.h"
#include "dlx/base/text.h"
#include "sudoku/forms/setters/table.h"

namespace gavotte::sudoku {

std::vector<Named<InputFormat>> ListInputFormats() {
  std::vector<Named<InputFormat>> list;
  for (const auto& format :
       base::ListRows<InputFormat>(forms::importer::kSyntaxes)) {
    list.push_back(format);
    const std::string_view other =
        base::RowOf(forms::importer::kSyntaxes, format.value).other_name;
    if (!other.empty()) list.push_back({format.value, other, "the same"});
  }
  return list;
}

namespace forms::importer {

InputFormat ChooseFormat(std::string_view start, const ReadOptions& options) {
  if (options.format != InputFormat::kAuto) return options.format;
  const std::string_view sample = text::Trim(start.substr(0, kSampleBytes));
  // A killer string may have commas, as a table has.
  std::string_view rest = sample;
  if (IsKillerString(text::Trim(text::TakeLine(rest))))
    return InputFormat::kText;
  for (size_t row = std::size(kSyntaxes); row-- > 0;) {
    if (kSyntaxes[row].recognises != nullptr &&
        kSyntaxes[row].recognises(sample, options))
      return static_cast<InputFormat>(row);
  }
  return InputFormat::kText;
}

std::unique_ptr<Parser> MakeParser(InputFormat format, std::string_view start,
                                   const ReadOptions& options) {
  return base::RowOf(kSyntaxes, format)
      .new_parser(start.substr(0, kSampleBytes), options);
}

}  // namespace forms::importer

}  // namespace gavotte::sudoku
