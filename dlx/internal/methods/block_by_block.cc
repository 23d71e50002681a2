// Satisfies the blocks of blocks/decomposition.h one after another, and never
// goes back. That succeeds where the links have room to spare, as on a roster
// whose cover is only a wish. A search of the whole would keep undoing blocks
// that are not to blame.

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/internal/blocks/decomposition.h"
#include "dlx/internal/methods/inner_search.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/residual.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class BlockByBlock final : public base::Method<FewTask> {
 public:
  explicit BlockByBlock(FewTask& task)
      : Method(task),
        decomposition_(Decompose(task.instance, task.watchdog())),
        left_(task.instance.items) {}

  // Without multiplicities, no link leaves so much to spare.
  static uint64_t Share(const FewTask& task, Round round) {
    const bool applies =
        !task.is_block && task.wanted == 1 && HasMultiplicities(task.instance);
    return applies ? tuning::kBlockByBlockShare * round.turn : 0;
  }

  Outcome Advance(uint64_t work) override {
    if (!decomposition_) return Outcome::kGaveUp;
    for (credit_ += AsCredit(work); block_ <= decomposition_->blocks.size();
         ++block_) {
      if (!search_ && !Begin()) return Outcome::kGaveUp;
      if (!search_->Advance(credit_)) return Outcome::kPaused;
      const std::optional<Solution> found = search_->solution();
      if (!found) return Outcome::kGaveUp;
      search_.reset();
      for (const OptionId option : *found)
        Take(options_[residual_.original_options()[option]]);
    }
    return IsSolution(task_.instance, chosen_) ? task_.Answer({chosen_})
                                               : Outcome::kGaveUp;
  }

 private:
  // After the last block come the free options. Only they must meet the needs
  // of the links.
  bool Begin() {
    const bool is_last = block_ == decomposition_->blocks.size();
    options_.clear();
    if (is_last) {
      options_ = decomposition_->free_options;
    } else {
      for (const Alternatives& step : decomposition_->blocks[block_])
        options_.insert(options_.end(), step.begin(), step.end());
    }
    Instance part{.has_colours = task_.instance.has_colours};
    std::map<int32_t, Item> numbers;
    for (const OptionId option : options_) {
      for (const auto [item, colour] : task_.instance.option(option)) {
        const auto [number, is_new] =
            numbers.try_emplace(IndexOf(item), Item{part.num_items()});
        part.entries.emplace_back(number->second, colour);
        if (!is_new) continue;
        part.items.push_back(left_[IndexOf(item)]);
        if (!is_last && decomposition_->link_of[IndexOf(item)] >= 0)
          part.items.back().need = 0;
      }
      part.CloseOption();
    }
    if (!residual_.Reduce(part, {})) return false;
    search_.emplace(task_, residual_.instance(), /*is_block=*/true);
    return true;
  }

  void Take(OptionId option) {
    chosen_.push_back(option);
    for (const Entry entry : task_.instance.option(option)) {
      ItemBounds& bounds = left_[IndexOf(entry.item)];
      bounds.need = std::max(0, bounds.need - 1);
      --bounds.room;
    }
  }

  const std::optional<Decomposition> decomposition_;
  std::vector<ItemBounds>
      left_;  // Only those of links matter once they have changed.
  Solution chosen_;
  size_t block_ = 0;
  std::vector<OptionId> options_;  // Of that block.
  Residual residual_;
  std::optional<InnerSearch> search_;
  int64_t credit_ = 0;
};

}  // namespace

const FewMethod kBlockByBlock = {"block by block", BlockByBlock::Share,
                                 base::Start<BlockByBlock>};

}  // namespace gavotte::dlx::internal
