#include "sudoku/generate/variants.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "sudoku/forms/rules/board_fields.h"

namespace gavotte::sudoku {

std::vector<Named<Variant>> ListVariants() {
  return {
      {Variant::kNone, "none", "only the given rules"},
      {Variant::kKiller, "killer", "cages with sums, and no clues"},
      {Variant::kJigsaw, "jigsaw", "irregular regions in place of the boxes"},
      {Variant::kKenKen, "kenken", "cages with + - * /, and no boxes or clues"},
      {Variant::kSamurai, "samurai", "five grids that overlap at the corners"},
      {Variant::kTwodoku, "twodoku", "two such grids"},
      {Variant::kSohei, "sohei", "four, in a ring"},
      {Variant::kGattai8, "gattai-8", "eight"},
      {Variant::kShogun, "shogun", "eleven"},
      {Variant::kSumo, "sumo", "thirteen"},
      {Variant::kButterfly, "butterfly", "four grids in a 12x12 square"},
      {Variant::kFlower, "flower", "four grids that cover a fifth"},
      {Variant::kWindmill, "windmill", "four grids as the sails of a fifth"}};
}

absl::StatusOr<Rules> RulesOfVariant(Variant variant, std::optional<int> size,
                                     RuleOptions options) {
  constexpr int kUsualSize = 9;
  constexpr int kUsualKenKenSize = 6;
  if (variant == Variant::kKenKen) {
    if (std::ranges::count(options.more, Rule{"no_boxes"}) == 0)
      options.more.push_back({"no_boxes"});
    return Rules::Create(size.value_or(kUsualKenKenSize), options);
  }
  const std::vector<Named<Variant>> variants = ListVariants();
  const std::string name(
      std::ranges::find(variants, variant, &Named<Variant>::value)->name);
  std::string phrase = name;
  const forms::GridLayout* const layout =
      forms::TakeLayout(phrase, /*sure=*/true);
  if (layout == nullptr)
    return Rules::Create(size.value_or(kUsualSize), options);

  BoardShape& board = options.board;
  if (!board.grids.empty() && board.grids != layout->grids)
    return absl::InvalidArgumentError("the rules have other grids already");
  for (const int side :
       {size.value_or(0), board.rows, board.columns, board.num_digits}) {
    if (side != 0 && side != kUsualSize)
      return absl::InvalidArgumentError(
          absl::StrCat("the grids of a ", name,
                       " are 9x9; place others with \"grids\" in the rules"));
  }
  board.grids = layout->grids;
  return Rules::Create(kUsualSize, options);
}

}  // namespace gavotte::sudoku
