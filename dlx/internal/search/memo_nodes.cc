#include "dlx/internal/search/memo_nodes.h"

#include <algorithm>
#include <vector>

#include "dlx/internal/engines/links/links.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

// Only the deepest node exists. Naming a shallower one undoes those below it.
class MemoNodes::OnLinks final : public NodeWalk {
 public:
  Choice Reset(const Instance& instance) {
    links_.Reset(instance);
    saved_.clear();
    gone_.clear();
    counted_.clear();
    for (int32_t item = 0; item < instance.num_items(); ++item) {
      const auto [need, room, primary] = instance.items[item];
      if (primary && (need != 1 || room != 1)) counted_.push_back(item);
    }
    live_words_ = (instance.num_options() + 63) / 64;
    state_.assign(live_words_ + counted_.size(), 0);
    for (OptionId option = 0; option < instance.num_options(); ++option)
      Flip(option);
    NoteBounds();
    root_ = state_;
    return Choose(0);
  }

  OptionId Withdraw(int depth, int32_t item) override {
    GoTo(depth);
    links_.List(item, 1, listed_);
    if (listed_.empty()) return -1;
    links_.Exclude(listed_[0]);
    return listed_[0];
  }

  void Remove(int depth, OptionId option) override {
    GoTo(depth);
    links_.Exclude(option);
  }

  Choice Step(int from, int to, OptionId option, int32_t item,
              int64_t /*allowance*/) override {
    GoTo(from);
    if (to != from) saved_.push_back(links_.Save());
    return links_.TakeExcluded(option, item) ? Choose(to) : Choice();
  }

  Choice Choose(int depth) override {
    GoTo(depth);
    if (links_.solved()) return {Choice::kSolved};
    const int32_t item = links_.ChooseItem();
    return Choice::Of(links_.degree(item), item);
  }

  // The same words as the bitset engine's key. Behind the frontier they are 0,
  // and ahead of it as at the root, so runs of either are left out.
  std::span<const uint64_t> Key(int depth) override {
    GoTo(depth);
    while (std::ssize(gone_) < links_.Save().mark.removals)
      Flip(gone_.emplace_back(links_.RemovedOption(gone_.size())));
    NoteBounds();
    key_.clear();
    const auto end = state_.end();
    for (auto word = state_.begin(); word != end;) {
      const auto after_zeros =
          std::find_if(word, end, [](uint64_t bits) { return bits != 0; });
      word = std::mismatch(after_zeros, end,
                           root_.begin() + (after_zeros - state_.begin()))
                 .first;
      const size_t header = key_.size();
      key_.push_back((after_zeros - state_.begin()) << 32 |
                     (word - state_.begin()));
      for (; word != end && *word != 0 && *word != root_[word - state_.begin()];
           ++word)
        key_.push_back(*word);
      key_.insert(key_.begin() + static_cast<ptrdiff_t>(header),
                  key_.size() - header);
    }
    return key_;
  }

 private:
  void Flip(OptionId option) {
    state_[option / 64] ^= uint64_t{1} << option % 64;
  }

  void NoteBounds() {
    for (size_t i = 0; i < counted_.size(); ++i) {
      const ItemBounds bounds = links_.bounds(counted_[i]);
      state_[live_words_ + i] =
          static_cast<uint64_t>(bounds.need) << 32 | bounds.room;
    }
  }

  void GoTo(int depth) {
    if (std::ssize(saved_) <= depth) return;
    links_.Restore(saved_[depth]);
    for (; std::ssize(gone_) > saved_[depth].mark.removals; gone_.pop_back())
      Flip(gone_.back());
    saved_.resize(depth);
  }

  Links<IndexedDegrees> links_;
  std::vector<Links<IndexedDegrees>::Checkpoint> saved_;
  std::vector<OptionId> listed_;

  std::vector<int32_t> counted_;  // The items whose bounds are in the key.
  size_t live_words_ = 0;
  std::vector<uint64_t> state_;  // The live options, and those bounds.
  std::vector<OptionId> gone_;   // The removals that `state_` knows of.
  std::vector<uint64_t> root_;
  std::vector<uint64_t> key_;
};

MemoNodes::MemoNodes(const Instance& instance) : instance_(instance) {
  if (instance.num_items() <= tuning::kMostItemsToMemoiseOnBitsets &&
      BitMatrix::Fits(instance)) {
    matrix_.Build(instance);
    bitsets_ = BitsetEngine::For(base::ActiveIsa()).new_stack();
    walk_ = bitsets_.get();
  } else {
    links_ = std::make_unique<OnLinks>();
    walk_ = links_.get();
  }
}

MemoNodes::~MemoNodes() = default;

Choice MemoNodes::Reset() {
  return links_ ? links_->Reset(instance_) : bitsets_->Reset(matrix_);
}

}  // namespace gavotte::dlx::internal
