#include "dlx/internal/engines/clauses.h"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <utility>
#include <vector>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

bool IsPairwise(int64_t users, ItemBounds bounds) {
  return bounds.room == 1 &&
         users <= static_cast<int64_t>(tuning::kMostPairwise);
}

// How far an item's counter must count; 0 if it needs none.
int32_t CounterHeight(int64_t users, ItemBounds bounds) {
  if (bounds.need > users || IsPairwise(users, bounds)) return 0;
  return bounds.room < users ? bounds.room + 1
         : bounds.need > 1   ? bounds.need
                             : 0;
}

class ClauseWriter {
 public:
  ClauseWriter(const std::function<bool(std::span<const int>)>& add,
               bool pairwise)
      : add_(add), pairwise_(pairwise) {}

  int Write(const Instance& instance) {
    variables_ = instance.num_options();
    std::vector<std::vector<int>> users(instance.num_items());
    // All options of one colour count as a single user of the item. Each list
    // is the clause that says that one of them is why.
    std::map<std::pair<Item, Colour>, std::vector<int>> colours;
    for (OptionId option = 0; option < instance.num_options(); ++option) {
      for (const auto& [item, colour] : instance.option(option)) {
        if (colour == Colour::kNone) {
          users[IndexOf(item)].push_back(option + 1);
          continue;
        }
        std::vector<int>& reasons = colours[{item, colour}];
        if (reasons.empty()) {
          users[IndexOf(item)].push_back(++variables_);
          reasons.push_back(-variables_);
        }
        reasons.push_back(option + 1);
        AddClause({-option - 1, -reasons[0]});
      }
    }
    for (const auto& [coloured, reasons] : colours) AddAll(reasons);
    for (int32_t item = 0; item < instance.num_items() && goes_on_; ++item)
      Constrain(users[item], instance.items[item]);
    return goes_on_ ? variables_ : -1;
  }

 private:
  void AddAll(std::span<const int> literals) {
    goes_on_ = goes_on_ && add_(literals);
  }
  void AddClause(std::initializer_list<int> literals) { AddAll(literals); }

  void Constrain(const std::vector<int>& users, ItemBounds bounds) {
    const auto size = static_cast<int32_t>(users.size());
    if (bounds.need > size) return AddClause({});
    if (bounds.need > 0) AddAll(users);
    if (IsPairwise(size, bounds) || (pairwise_ && bounds.room == 1)) {
      for (int32_t i = 0; i < size; ++i) {
        for (int32_t j = 0; j < i; ++j) AddClause({-users[j], -users[i]});
      }
    } else if (const int32_t height = CounterHeight(size, bounds); height > 0) {
      const std::vector<int> at_least = AddCounter(users, height);
      AddClause({at_least[bounds.need]});
      if (bounds.room < size) AddClause({-at_least[bounds.room + 1]});
    }
  }

  // Adds a sequential counter. Element k of the result, for k up to `most`, is
  // a literal that is true just if at least k of `users` are.
  std::vector<int> AddCounter(const std::vector<int>& users, int32_t most) {
    const int always = ++variables_;
    AddClause({always});
    std::vector<int> at_least(most + 1, -always);
    at_least[0] = always;
    for (const int user : users) {
      for (int32_t count = most; count > 0; --count) {
        const int before = at_least[count];
        const int one_short = at_least[count - 1];
        if (one_short == -always) continue;
        const int now = at_least[count] = ++variables_;
        AddClause({-before, now});
        AddClause({-user, -one_short, now});
        AddClause({-now, before, user});
        AddClause({-now, one_short});
      }
    }
    return at_least;
  }

  const std::function<bool(std::span<const int>)>& add_;
  const bool pairwise_;
  bool goes_on_ = true;
  int variables_ = 0;
};

}  // namespace

int64_t EstimateClauses(const Instance& instance) {
  std::vector<int64_t> users(instance.num_items());
  std::vector<std::pair<Item, Colour>> colours;
  for (const auto [item, colour] : instance.entries) {
    if (colour == Colour::kNone) {
      ++users[IndexOf(item)];
    } else {
      colours.emplace_back(item, colour);
    }
  }
  int64_t clauses = 2 * std::ssize(colours);
  std::ranges::sort(colours);
  colours.erase(std::unique(colours.begin(), colours.end()), colours.end());
  for (const auto& [item, colour] : colours) ++users[IndexOf(item)];
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    const int64_t size = users[item];
    clauses += 4 + (IsPairwise(size, instance.items[item])
                        ? size * size / 2
                        : 4 * size * CounterHeight(size, instance.items[item]));
  }
  return clauses;
}

int EncodeClauses(const Instance& instance,
                  const std::function<bool(std::span<const int>)>& add,
                  bool pairwise) {
  return ClauseWriter(add, pairwise).Write(instance);
}

}  // namespace gavotte::dlx::internal
