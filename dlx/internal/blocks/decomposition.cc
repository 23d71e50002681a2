#include "dlx/internal/blocks/decomposition.h"

#include <algorithm>
#include <map>
#include <utility>

#include "dlx/internal/blocks/clusters.h"
#include "dlx/internal/symmetry/partition.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

constexpr int32_t kNoBlock = -1;
constexpr int32_t kManyBlocks = -2;

class Decomposer {
 public:
  explicit Decomposer(const Instance& instance) : instance_(instance) {
    std::vector<Alternatives> by_item(instance.num_items());
    for (OptionId option = 0; option < instance.num_options(); ++option) {
      int32_t first = INT32_MAX;
      for (const Entry entry : instance.option(option)) {
        const ItemBounds bounds = instance.items[IndexOf(entry.item)];
        if (bounds.need == 1 && bounds.room == 1)
          first = std::min(first, IndexOf(entry.item));
      }
      (first == INT32_MAX ? loose_ : by_item[first]).push_back(option);
    }
    for (Alternatives& step : by_item) {
      if (!step.empty()) steps_.push_back(std::move(step));
    }
  }

  std::optional<Decomposition> Run(const base::Watchdog& watchdog) && {
    std::vector<std::vector<int32_t>> items_of_steps;
    items_of_steps.reserve(steps_.size());
    for (const Alternatives& step : steps_)
      items_of_steps.push_back(ItemsOf(step));
    Partition clusters =
        FindClusters(items_of_steps, instance_.num_items(), watchdog);
    ClaimSteps(clusters);
    clusters = Components();
    ClaimSteps(clusters);
    std::map<int32_t, std::vector<Alternatives>> blocks;
    for (int32_t step = 0; step < std::ssize(steps_); ++step)
      blocks[clusters.Find(step)].push_back(std::move(steps_[step]));
    std::map<int32_t, std::vector<OptionId>> loose_by_block;
    // One may reach its block only by way of another.
    for (int pass = 0; pass < 2; ++pass) {
      std::erase_if(loose_, [&](OptionId option) {
        int32_t block = kNoBlock;
        for (const Entry entry : instance_.option(option))
          block = std::max(block, owners_[IndexOf(entry.item)]);
        if (block < 0) return false;
        loose_by_block[block].push_back(option);
        Claim(option, block);
        return true;
      });
    }
    for (const OptionId option : loose_) Claim(option, kManyBlocks);
    Decomposition result{.free_options = loose_};
    for (int32_t item = 0; item < instance_.num_items(); ++item) {
      const bool is_link = owners_[item] == kManyBlocks;
      result.link_of.push_back(
          is_link ? static_cast<int32_t>(result.links.size()) : -1);
      if (is_link) result.links.push_back(item);
    }
    const auto is_coloured_link = [this](Entry entry) {
      return entry.colour != Colour::kNone && owners_[IndexOf(entry.item)] < 0;
    };
    if (blocks.size() < 2 ||
        std::ranges::any_of(instance_.entries, is_coloured_link) ||
        static_cast<double>(result.links.size()) >
            tuning::kMostLinkingShare * instance_.num_items())
      return std::nullopt;
    for (auto& [block, steps] : blocks) {
      if (steps.size() > tuning::kMostStepsInBlock || watchdog.IsOutOfTime())
        return std::nullopt;
      result.blocks.push_back(WithLooseOptions(InNarrowOrder(std::move(steps)),
                                               loose_by_block[block]));
    }
    return result;
  }

 private:
  std::vector<int32_t> ItemsOf(const Alternatives& step) const {
    std::vector<int32_t> items;
    for (const OptionId option : step) {
      for (const Entry entry : instance_.option(option))
        items.push_back(IndexOf(entry.item));
    }
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
  }
  std::vector<int32_t> OwnItemsOf(const Alternatives& step) const {
    std::vector<int32_t> items = ItemsOf(step);
    std::erase_if(items, [this](int32_t item) { return owners_[item] < 0; });
    return items;
  }

  // What holds together without the links. That parts clusters which were
  // merged for no good reason.
  Partition Components() const {
    Partition components(steps_.size());
    std::vector<int32_t> last_steps(instance_.num_items(), -1);
    for (int32_t step = 0; step < std::ssize(steps_); ++step) {
      for (const int32_t item : OwnItemsOf(steps_[step])) {
        if (last_steps[item] >= 0) components.Join(last_steps[item], step);
        last_steps[item] = step;
      }
    }
    return components;
  }

  void ClaimSteps(Partition& clusters) {
    owners_.assign(instance_.num_items(), kNoBlock);
    for (int32_t step = 0; step < std::ssize(steps_); ++step) {
      for (const OptionId option : steps_[step])
        Claim(option, clusters.Find(step));
    }
  }

  void Claim(OptionId option, int32_t block) {
    for (const Entry entry : instance_.option(option)) {
      int32_t& owner = owners_[IndexOf(entry.item)];
      owner = owner == kNoBlock || owner == block ? block : kManyBlocks;
    }
  }

  // Takes again and again the step that begins the fewest items, less those
  // that it ends.
  std::vector<Alternatives> InNarrowOrder(std::vector<Alternatives> steps) {
    uses_left_.resize(instance_.num_items());
    is_begun_.resize(instance_.num_items());
    std::vector<std::pair<std::vector<int32_t>, Alternatives>> left;
    for (Alternatives& step : std::exchange(steps, {})) {
      left.emplace_back(OwnItemsOf(step), std::move(step));
      for (const int32_t item : left.back().first) ++uses_left_[item];
    }
    while (!left.empty()) {
      const auto next =
          std::ranges::min_element(left, {}, [this](const auto& step) {
            int widening = 0;
            for (const int32_t item : step.first)
              widening +=
                  (is_begun_[item] ? 0 : 1) - (uses_left_[item] == 1 ? 1 : 0);
            return widening;
          });
      for (const int32_t item : next->first) {
        is_begun_[item] = true;
        --uses_left_[item];
      }
      steps.push_back(std::move(next->second));
      left.erase(next);
    }
    return steps;
  }

  // Each is a step of its own, as soon as one of its items is otherwise done.
  std::vector<Alternatives> WithLooseOptions(
      const std::vector<Alternatives>& steps,
      const std::vector<OptionId>& loose) const {
    std::map<int32_t, size_t> last_steps;
    for (size_t step = 0; step < steps.size(); ++step) {
      for (const int32_t item : OwnItemsOf(steps[step]))
        last_steps[item] = step;
    }
    std::vector<std::vector<OptionId>> after(steps.size());
    for (const OptionId option : loose) {
      size_t place = steps.size() - 1;
      for (const int32_t item : OwnItemsOf({option})) {
        if (last_steps.contains(item))
          place = std::min(place, last_steps[item]);
      }
      after[place].push_back(option);
    }
    std::vector<Alternatives> all;
    for (size_t step = 0; step < steps.size(); ++step) {
      all.push_back(steps[step]);
      for (const OptionId option : after[step]) all.push_back({option});
    }
    return all;
  }

  const Instance& instance_;
  std::vector<Alternatives> steps_;
  // Those without an item that needs exactly one.
  std::vector<OptionId> loose_;
  std::vector<int32_t> owners_;  // The block of each item.
  std::vector<int32_t> uses_left_;
  std::vector<bool> is_begun_;
};

}  // namespace

std::optional<Decomposition> Decompose(const Instance& instance,
                                       const base::Watchdog& watchdog) {
  return Decomposer(instance).Run(watchdog);
}

}  // namespace gavotte::dlx::internal
