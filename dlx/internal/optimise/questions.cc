#include "dlx/internal/optimise/questions.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "dlx/base/random.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

std::vector<Question> OpenQuestions(const Instance& instance,
                                    std::span<const int64_t> costs,
                                    std::span<const Share> shares,
                                    size_t most) {
  constexpr double kLeastDoubt = Share::kLeastDoubt;
  struct Support {
    double share = 0;
    double weight = 0;     // The shares times their options' costs.
    uint64_t options = 0;  // A hash of them.
  };
  std::vector<std::pair<double, Question>> of_options;
  std::vector<double> covered(instance.num_items());
  std::map<std::pair<Item, Item>, Support> pairs;
  std::vector<Item> exact;
  for (const auto [option, share] : shares) {
    if (share > 1 - kLeastDoubt) continue;
    const double cost = std::abs(static_cast<double>(costs[option])) + 1;
    if (share > kLeastDoubt)
      of_options.push_back({share * (1 - share) * cost, {option}});
    exact.clear();
    for (const Entry& entry : instance.option(option)) {
      const ItemBounds bounds = instance.items[IndexOf(entry.item)];
      if (bounds.need != 1 || bounds.room != 1 ||
          exact.size() == tuning::kMostItemsPaired)
        continue;
      covered[IndexOf(entry.item)] += share;
      for (const Item other : exact) {
        Support& support = pairs[std::minmax(other, entry.item)];
        support.share += share;
        support.weight += share * cost;
        support.options += base::Mix(option + 1);
      }
      exact.push_back(entry.item);
    }
  }
  // Pairs in the same options would split the relaxed solution alike.
  std::map<uint64_t, std::pair<double, Question>> of_pairs;
  for (const auto& [items, support] : pairs) {
    const double apart = covered[IndexOf(items.first)] - support.share;
    if (std::min(apart, support.share) > kLeastDoubt)
      of_pairs.insert(
          {support.options,
           {apart * support.weight, {-1, items.first, items.second}}});
  }
  // Keeps ties in order.
  std::multimap<double, Question, std::greater<>> scored;
  for (const auto& [options, question] : of_pairs) scored.insert(question);
  if (scored.empty()) scored.insert(of_options.begin(), of_options.end());
  std::vector<Question> questions;
  for (const auto& [score, question] : scored) {
    if (questions.size() < most) questions.push_back(question);
  }
  return questions;
}

}  // namespace gavotte::dlx::internal
