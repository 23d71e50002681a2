#include "dlx/internal/engines/weighted/position.h"

#include <algorithm>
#include <bit>

#include "dlx/internal/engines/bitset/engine.h"
#include "dlx/internal/engines/links/links.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Positive floats are ordered like their bits, and a loop over those
// vectorises.
template <typename Degree, typename IsOpen>
int32_t LeastScore(std::span<const float> lightness, const Degree* degrees,
                   IsOpen is_open, std::vector<int32_t>& scores) {
  scores.resize(lightness.size());
  int32_t least = INT32_MAX;
  for (size_t item = 0; item < lightness.size(); ++item) {
    const float score = static_cast<float>(degrees[item] - 1) * lightness[item];
    scores[item] =
        (std::bit_cast<int32_t>(score) | (is_open(item) ? 0 : -1)) & INT32_MAX;
    least = std::min(least, scores[item]);
  }
  return static_cast<int32_t>(std::ranges::find(scores, least) -
                              scores.begin());
}

class LinksPosition final : public Position {
 public:
  Choice Reset(const Instance& instance) override {
    instance_ = &instance;
    links_.Reset(instance);
    saved_.clear();
    return Look(true);
  }

  Choice Take(OptionId option, int64_t allowance) override {
    return Pay(links_.TakeOption(option), allowance);
  }
  Choice Exclude(OptionId option) override {
    links_.Exclude(option);
    return Look(true);
  }
  Choice Force(Choice choice, int64_t allowance, uint64_t& left) override {
    for (; choice.degree == 1 && left > 0; --left)
      choice = Pay(links_.TakeForced(choice.item), allowance);
    return choice;
  }

  void Save() override { saved_.push_back(links_.Save()); }
  void Restore() override {
    links_.Restore(saved_.back());
    saved_.pop_back();
  }

  int32_t Heaviest(std::span<const float> lightness) override {
    const int32_t* const degrees = links_.degrees();
    return LeastScore(
        lightness, degrees,
        [degrees](size_t item) { return degrees[item] < kInactive / 2; },
        scores_);
  }
  void List(int32_t item, size_t most,
            std::vector<OptionId>& options) override {
    links_.List(item, most, options);
  }
  void MarkLive(std::span<uint8_t> live) override {
    std::ranges::fill(live, 1);
    for (int32_t i = links_.Save().mark.removals; i-- > 0;)
      live[links_.RemovedOption(i)] = 0;
  }
  int64_t Crowding(OptionId option) override {
    int64_t sum = 0;
    for (const Entry& entry : instance_->option(option)) {
      const int32_t degree = links_.degree(IndexOf(entry.item));
      sum += degree < kInactive / 2 ? degree : 0;
    }
    return sum;
  }

  std::span<const OptionId> Chosen() override { return links_.chosen(); }

 private:
  Choice Pay(bool alive, int64_t allowance) {
    if (alive && !instance_->penalties.empty() && !links_.Afford(allowance))
      return {0, -1};
    return Look(alive);
  }

  Choice Look(bool alive) {
    if (!alive) return {0, links_.StarvedItem()};
    if (links_.solved()) return {Choice::kSolved};
    const int32_t item = links_.UrgentItem();
    return {item < 0 ? 2 : std::max(links_.degree(item), 0), item};
  }

  const Instance* instance_ = nullptr;
  Links<ScannedDegrees> links_;
  std::vector<Links<ScannedDegrees>::Checkpoint> saved_;
  std::vector<int32_t> scores_;
};

class BitsetPosition final : public Position {
 public:
  Choice Reset(const Instance& instance) override {
    matrix_.Build(instance);
    saved_.clear();
    chosen_.clear();
    return stack_->Reset(matrix_);
  }

  Choice Take(OptionId option, int64_t allowance) override {
    stack_->Remove(depth(), option);
    chosen_.push_back(option);
    return stack_->Step(depth(), depth(), option, 0, allowance);
  }
  Choice Exclude(OptionId option) override {
    stack_->Remove(depth(), option);
    return stack_->Choose(depth());
  }
  Choice Force(Choice choice, int64_t allowance, uint64_t& left) override {
    for (; choice.degree == 1 && left > 0; --left) {
      const OptionId option = stack_->Withdraw(depth(), choice.item);
      if (option >= 0) chosen_.push_back(option);
      choice = stack_->Step(depth(), depth(), option, choice.item, allowance);
    }
    return choice;
  }

  void Save() override {
    stack_->Copy(depth(), depth() + 1);
    saved_.push_back(chosen_.size());
  }
  void Restore() override {
    chosen_.resize(saved_.back());
    saved_.pop_back();
  }

  int32_t Heaviest(std::span<const float> lightness) override {
    const NodeStack::View node = stack_->Inspect(depth());
    return LeastScore(
        lightness, node.degree,
        [&node](size_t item) { return node.floor[item] < 0; }, scores_);
  }
  void List(int32_t item, size_t most,
            std::vector<OptionId>& options) override {
    const uint64_t* const live = stack_->Inspect(depth()).live;
    const uint64_t* const mask = matrix_.mask(item);
    options.clear();
    for (int word = 0; word < matrix_.words; ++word) {
      for (uint64_t bits = live[word] & mask[word]; bits != 0;
           bits &= bits - 1) {
        options.push_back(64 * word + std::countr_zero(bits));
        if (options.size() == most) return;
      }
    }
  }
  void MarkLive(std::span<uint8_t> live) override {
    const uint64_t* const words = stack_->Inspect(depth()).live;
    for (size_t option = 0; option < live.size(); ++option)
      live[option] = words[option / 64] >> option % 64 & 1;
  }
  int64_t Crowding(OptionId option) override {
    const NodeStack::View node = stack_->Inspect(depth());
    int64_t sum = 0;
    for (const BitMatrix::Use use : matrix_.primary_uses(option))
      sum += node.degree[use.item];
    return sum;
  }

  std::span<const OptionId> Chosen() override { return chosen_; }

 private:
  int depth() const { return static_cast<int>(saved_.size()); }

  BitMatrix matrix_;
  std::unique_ptr<NodeStack> stack_ =
      BitsetEngine::For(base::ActiveIsa()).new_stack();
  std::vector<size_t> saved_;  // How many options were chosen.
  std::vector<OptionId> chosen_;
  std::vector<int32_t> scores_;
};

}  // namespace

std::unique_ptr<Position> Position::For(const Instance& instance) {
  const auto primary =
      std::ranges::count(instance.items, true, &ItemBounds::primary);
  if (primary <= tuning::kMostItemsForWeightedBitsets && BitsetFits(instance) &&
      BitsetIsQuicker(instance))
    return std::make_unique<BitsetPosition>();
  return std::make_unique<LinksPosition>();
}

}  // namespace gavotte::dlx::internal
