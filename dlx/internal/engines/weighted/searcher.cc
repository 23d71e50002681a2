#include "dlx/internal/engines/weighted/searcher.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "dlx/base/random.h"
#include "dlx/internal/engines/path.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/engines/weighted/beliefs.h"
#include "dlx/internal/engines/weighted/position.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Term `index`, from 1, of 1, 1, 2, 1, 1, 2, 4, 1, 1, 2 and so on.
uint64_t Luby(uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

class BinarySearcher final : public WeightedSearcher {
 public:
  void Start(const Instance& instance) override {
    instance_ = &instance;
    beliefs_.reset();
    position_ = Position::For(instance);
    choice_ = position_->Reset(instance);
    random_ = base::Random(0);
    const auto primary =
        std::ranges::count(instance.items, true, &ItemBounds::primary);
    weights_ = instance.weights;
    weights_.resize(primary, 1);
    lightness_.clear();
    for (const float weight : weights_) lightness_.push_back(1 / weight);
    bump_ = 1;
    path_.clear();
    levels_.clear();
    hunting_ = diving_ = false;
    nodes_ = nodes_owed_ = 0;
  }

  void Hunt(Guide guide) override {
    guide_ = guide;
    if (guide == Guide::kBeliefs) beliefs_.emplace(*instance_, random_);
    hunting_ = true;
    runs_ = failures_left_ = 0;
    // A regular order of the items often leads into a regular dead end.
    for (size_t item = 0; item < weights_.size(); ++item) {
      constexpr int kSteps = 1 << 16;
      Raise(item, tuning::kWeightNoise *
                      static_cast<float>(random_.Below(kSteps)) / kSteps);
    }
  }

  std::vector<float> Weights() const override {
    std::vector<float> weights = weights_;
    for (float& weight : weights)
      weight = std::max(weight / bump_, kLeastWeight);
    return weights;
  }

  Event Next(uint64_t max_nodes) override { return Run(max_nodes, nullptr); }
  Event Count(uint64_t max_nodes, uint64_t& count) override {
    return Run(max_nodes, &count);
  }

  std::span<const OptionId> Chosen() override { return position_->Chosen(); }

  std::optional<Assumptions> Split() override {
    const auto level = std::ranges::find(levels_, false, &Level::given_away);
    if (level == levels_.end()) return std::nullopt;
    level->given_away = true;
    return LaterBranches(std::span(path_).first(level->step + 1));
  }

 private:
  static constexpr float kLargestBump = 1e15F;
  static constexpr float kLeastWeight = 1e-15F;

  // An option that was taken, and is still to be excluded.
  struct Level {
    size_t step;  // In `path_`.
    bool given_away = false;
  };

  Event Run(uint64_t max_nodes, uint64_t* count) {
    for (uint64_t left = max_nodes;;) {
      if (choice_.degree == Choice::kSolved) {
        choice_ = {};
        hunting_ = diving_ = false;
        if (count == nullptr) return Event::kSolution;
        ++*count;
      }
      // `Split` gives levels away from the root down.
      if (choice_.degree == 0 && (levels_.empty() || levels_.back().given_away))
        return Event::kExhausted;
      const uint64_t paid = std::min(left, nodes_owed_);
      nodes_owed_ -= paid;
      nodes_ += paid;
      left -= paid;
      if (left == 0) return Event::kPaused;
      const uint64_t before = left;
      if (choice_.degree != 1) {
        choice_ = choice_.degree == 0 ? Backtrack() : Branch();
        --left;
      }
      choice_ = position_->Force(choice_, allowance_, left);
      nodes_ += before - left;
      if (choice_.degree == 0) Blame(choice_.item);
    }
  }

  Choice Branch() {
    if (hunting_ && failures_left_ <= 0) Restart();
    OptionId option = 0;
    if (diving_) {
      option = beliefs_->Likeliest(*position_, weights_);
      nodes_owed_ = beliefs_->swept() / tuning::kOptionsSweptPerNode;
    } else {
      option = PickOption(position_->Heaviest(lightness_));
    }
    position_->Save();
    levels_.push_back({path_.size()});
    path_.push_back(option);
    return position_->Take(option, allowance_);
  }

  Choice Backtrack() {
    position_->Restore();
    path_.resize(levels_.back().step + 1);
    levels_.pop_back();
    path_.back() = ~path_.back();
    return position_->Exclude(~path_.back());
  }

  // What has been excluded at the root stays so.
  void Restart() {
    for (; !levels_.empty(); levels_.pop_back()) {
      position_->Restore();
      path_.resize(levels_.back().step);
    }
    failures_left_ =
        static_cast<int64_t>(tuning::kFailuresPerRun * Luby(++runs_));
    diving_ = beliefs_.has_value();
    growth_in_run_ = 1 + 1 / static_cast<float>(failures_left_);
  }

  // A hunt takes the option that constrains least.
  OptionId PickOption(int32_t item) {
    position_->List(item, hunting_ ? SIZE_MAX : 1, options_);
    if (options_.size() == 1) return options_[0];
    OptionId best = 0;
    int64_t least = INT64_MAX;
    for (const OptionId option : options_) {
      constexpr int kTieBreaks = 1 << 12;
      const int64_t crowding =
          position_->Crowding(option) * kTieBreaks + random_.Below(kTieBreaks);
      if (crowding >= least) continue;
      least = crowding;
      best = option;
    }
    return best;
  }

  // Recent failures count most, since each bump is larger than the last.
  void Blame(int32_t item) {
    --failures_left_;
    diving_ = false;
    if (item < 0) return;
    Raise(item, bump_);
    bump_ *= hunting_ && guide_ == Guide::kRecentFailures ? growth_in_run_
                                                          : tuning::kBumpGrowth;
    if (bump_ < kLargestBump) return;
    weights_ = Weights();
    bump_ = 1;
    for (size_t other = 0; other < weights_.size(); ++other) Raise(other, 0);
  }

  void Raise(size_t item, float by) {
    lightness_[item] = 1 / (weights_[item] += by);
  }

  const Instance* instance_ = nullptr;
  std::unique_ptr<Position> position_;
  Choice choice_;
  std::vector<PathStep>
      path_;  // Without the forced moves, which follow from it.
  std::vector<Level> levels_;
  std::vector<OptionId> options_;

  std::vector<float> weights_;    // Of the primary items.
  std::vector<float> lightness_;  // Their reciprocals.
  float bump_ = 1;

  bool hunting_ = false;
  Guide guide_ = Guide::kRecentFailures;
  std::optional<Beliefs> beliefs_;
  bool diving_ = false;  // The beliefs choose, until this run first fails.
  // The cost of their last sweep, which may be more than one call of `Run` is
  // allowed.
  uint64_t nodes_owed_ = 0;
  uint64_t runs_ = 0;
  int64_t failures_left_ = 0;
  float growth_in_run_ = 1;
  base::Random random_{0};
};

}  // namespace

std::unique_ptr<WeightedSearcher> WeightedSearcher::Create() {
  return std::make_unique<BinarySearcher>();
}

std::unique_ptr<Searcher> NewWeightedSearcher() {
  return WeightedSearcher::Create();
}

}  // namespace gavotte::dlx::internal
