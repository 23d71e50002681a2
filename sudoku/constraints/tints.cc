#include "sudoku/constraints/tints.h"

#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::internal {

std::string InBlackInk(const std::string& words) {
  std::vector<std::pair<absl::string_view, absl::string_view>> phrases;
  for (const Tint& tint :
       {kBetweenTint,      kBoxIndexerTint,    kClassLineTint,
        kCloneTint,        kColumnIndexerTint, kCountCageTint,
        kDoubleArrowTint,  kEntropicTint,      kModularTint,
        kNabnerTint,       kPalindromeTint,    kPooledSumTint,
        kRegionSumTint,    kRenbanTint,        kRowIndexerTint,
        kSandwichLineTint, kSequenceTint,      kSlowThermometerTint,
        kSumCageTint,      kSumLineTint,       kSumLoopTint,
        kWhisperTint,      kZipperTint})
    phrases.emplace_back(text::Absl(tint.phrase),
                         text::Absl(tint.black_phrase));
  return absl::StrReplaceAll(words, phrases);
}

}  // namespace gavotte::sudoku::internal
