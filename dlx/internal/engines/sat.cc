#include "dlx/internal/engines/sat.h"

#include "dlx/engine.h"

#ifdef GAVOTTE_HAS_CADICAL

#include <algorithm>
#include <initializer_list>
#include <map>
#include <span>
#include <utility>

#include "cadical.hpp"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// Option k is variable k + 1.
class CadicalSearch final : public SatSearch,
                            CaDiCaL::Terminator,
                            CaDiCaL::Learner {
 public:
  explicit CadicalSearch(const Instance& instance)
      : num_options_(instance.num_options()), variables_(num_options_) {
    solver_.set("quiet", 1);
    solver_.set("phase", 0);  // Most options are not chosen.
    solver_.reserve(num_options_);
    solver_.connect_terminator(this);
    solver_.connect_learner(this);
    std::vector<std::vector<int>> users(instance.num_items());
    std::map<std::pair<Item, Colour>, int> colours;
    for (OptionId option = 0; option < num_options_; ++option) {
      for (const auto& [item, colour] : instance.option(option)) {
        if (colour == Colour::kNone) {
          users[IndexOf(item)].push_back(option + 1);
          continue;
        }
        // All options of one colour count as a single user of the item.
        int& variable = colours[{item, colour}];
        if (variable == 0)
          users[IndexOf(item)].push_back(variable = ++variables_);
        AddClause({-option - 1, variable});
      }
    }
    for (int32_t item = 0; item < instance.num_items(); ++item)
      Constrain(users[item], instance.items[item]);
  }

  Searcher::Event Next(uint64_t max_conflicts, const base::Watchdog& watchdog,
                       std::vector<OptionId>& chosen) override {
    constexpr int kSatisfiable = 10;
    constexpr int kUnsatisfiable = 20;
    watchdog_ = &watchdog;
    solver_.limit("conflicts", static_cast<int>(std::min<uint64_t>(
                                   max_conflicts, INT32_MAX)));
    const int result = solver_.solve();
    if (result != kSatisfiable)
      return result == kUnsatisfiable ? Searcher::Event::kExhausted
                                      : Searcher::Event::kPaused;
    chosen.clear();
    std::vector<int> different;
    for (OptionId option = 0; option < num_options_; ++option) {
      const bool taken = solver_.val(option + 1) > 0;
      if (taken) chosen.push_back(option);
      if (taken || has_slack_)
        different.push_back(taken ? -option - 1 : option + 1);
    }
    AddAll(different);
    return Searcher::Event::kSolution;
  }

  uint64_t conflicts() const override { return conflicts_; }

 private:
  bool terminate() override { return watchdog_->Check(0).has_value(); }
  bool learning(int /*size*/) override {
    ++conflicts_;
    return false;
  }
  void learn(int /*literal*/) override {}

  void AddAll(std::span<const int> literals) {
    for (const int literal : literals) solver_.add(literal);
    solver_.add(0);
  }
  void AddClause(std::initializer_list<int> literals) { AddAll(literals); }

  void Constrain(const std::vector<int>& users, ItemBounds bounds) {
    has_slack_ |= bounds.primary && bounds.need < bounds.room;
    const auto size = static_cast<int32_t>(users.size());
    if (bounds.need > size) return AddClause({});
    if (bounds.need > 0) AddAll(users);
    if (bounds.room == 1 && users.size() <= tuning::kMostPairwise) {
      for (int32_t i = 0; i < size; ++i) {
        for (int32_t j = 0; j < i; ++j) AddClause({-users[j], -users[i]});
      }
    } else if (bounds.need > 1 || bounds.room < size) {
      const std::vector<int> at_least =
          AddCounter(users, bounds.room < size ? bounds.room + 1 : bounds.need);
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

  CaDiCaL::Solver solver_;
  const base::Watchdog* watchdog_ = nullptr;
  int num_options_;
  int variables_;
  bool has_slack_ = false;  // Whether one solution can contain another.
  uint64_t conflicts_ = 0;
};

}  // namespace

std::unique_ptr<SatSearch> SatSearch::Create(const Instance& instance) {
  int64_t cells = 0;
  for (const Entry& entry : instance.entries)
    cells += std::min(instance.items[IndexOf(entry.item)].room,
                      instance.num_options());
  if (cells > tuning::kMostCounterCells) return nullptr;
  return std::make_unique<CadicalSearch>(instance);
}

}  // namespace gavotte::dlx::internal

bool gavotte::dlx::HasSatEngine() { return true; }

#else

std::unique_ptr<gavotte::dlx::internal::SatSearch>
gavotte::dlx::internal::SatSearch::Create(const Instance& /*instance*/) {
  return nullptr;
}

bool gavotte::dlx::HasSatEngine() { return false; }

#endif  // GAVOTTE_HAS_CADICAL
