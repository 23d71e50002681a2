#include "dlx/internal/optimise/subproblem.h"

#include <algorithm>

namespace gavotte::dlx::internal {
namespace {

// What some options leave of each item.
class ItemsLeft {
 public:
  explicit ItemsLeft(const Instance& instance)
      : instance_(instance),
        bounds_(instance.items),
        colours_(bounds_.size()) {}

  bool Admit(OptionId option) const {
    return std::ranges::all_of(instance_.option(option), [this](Entry entry) {
      const int32_t item = IndexOf(entry.item);
      return bounds_[item].room > 0 ||
             (entry.colour != Colour::kNone && entry.colour == colours_[item]);
    });
  }

  void Take(OptionId option) {
    for (const auto [item, colour] : instance_.option(option)) {
      --bounds_[IndexOf(item)].need;
      --bounds_[IndexOf(item)].room;
      colours_[IndexOf(item)] = colour;
    }
  }

  bool NeedNothing() const {
    return std::ranges::all_of(bounds_,
                               [](ItemBounds item) { return item.need <= 0; });
  }

 private:
  const Instance& instance_;
  std::vector<ItemBounds> bounds_;
  std::vector<Colour> colours_;
};

}  // namespace

Subproblem Narrowed(const Instance& instance, const Subproblem& whole,
                    Question question, bool answer) {
  Subproblem part = whole;
  if (question.option < 0) {
    std::erase_if(part.open, [&](OptionId option) {
      int covered = 0;
      for (const Entry& entry : instance.option(option))
        covered += entry.item == question.first || entry.item == question.second
                       ? 1
                       : 0;
      return covered == (answer ? 1 : 2);
    });
    return part;
  }
  std::erase(part.open, question.option);
  if (!answer) return part;
  part.taken.push_back(question.option);
  ItemsLeft left(instance);
  for (const OptionId option : part.taken) left.Take(option);
  std::erase_if(part.open,
                [&](OptionId option) { return !left.Admit(option); });
  return part;
}

bool IsSolution(const Instance& instance,
                const std::vector<OptionId>& options) {
  ItemsLeft left(instance);
  for (const OptionId option : options) {
    if (!left.Admit(option)) return false;
    left.Take(option);
  }
  return left.NeedNothing();
}

}  // namespace gavotte::dlx::internal
