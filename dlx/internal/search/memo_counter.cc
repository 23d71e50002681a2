#include "dlx/internal/search/memo_counter.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/base/assert.h"
#include "dlx/base/natural.h"
#include "dlx/base/table.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/path.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/search/memo_nodes.h"
#include "dlx/internal/search/memo_table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// A sum that needs no big arithmetic until it is big.
struct Tally {
  void Add(uint64_t count) {
    if (count > UINT64_MAX - low) high += base::Natural(std::exchange(low, 0));
    low += count;
  }
  void Add(const Tally& other) {
    Add(other.low);
    if (!other.high.is_zero()) high += other.high;
  }
  base::Natural Total() const { return high + base::Natural(low); }

  uint64_t low = 0;
  base::Natural high;
};

class MemoCounter {
 public:
  MemoCounter(const Instance& instance, Jobs& jobs,
              const MemoSettings& settings)
      : jobs_(jobs),
        settings_(settings),
        watchdog_(settings.limits),
        nodes_per_check_(tuning::MemoNodesPerCheck(instance.entries.size())),
        nodes_(instance) {}

  MemoResult Count() && {
    for (;;) {
      const uint64_t before = result_.nodes;
      const std::optional<Assumptions> job =
          jobs_.Take(watchdog_, result_.nodes);
      cutting_nodes_ += result_.nodes - before;
      if (!job) result_.stop = jobs_.stop();
      if (!job || !CountJob(*job)) break;
    }
    result_.solutions = total_.Total().ToMpz();
    return std::move(result_);
  }

 private:
  // A branching node. The first level is only there to collect the count.
  struct Level {
    Choice rest;
    bool between_branches = false;
    size_t path_size = 0;
    MemoTable::Ticket ticket;
    double plain_nodes_before = 0;
    Tally count;
  };

  // Returns false if it stopped before the end of the job.
  bool CountJob(const Assumptions& job) {
    Choice choice = StartJob(job);
    for (;; ++result_.nodes, ++plain_nodes_) {
      Visit(choice);
      while (choice.degree == 0 && levels_.size() > 1) choice = Resume();
      if (choice.degree == 0) break;
      if (result_.nodes >= check_at_ && !MayGoOn()) {
        HandBack();
        return false;
      }
      // A branching node must survive for its later branches, so the first step
      // of a branch goes one deeper. Forced moves then overwrite that node.
      Level& level = levels_.back();
      const int to = static_cast<int>(levels_.size()) - 1;
      const int from = level.between_branches ? to - 1 : to;
      const OptionId option = stack_->Withdraw(from, choice.item);
      if (option >= 0) path_.push_back(option);
      if (std::exchange(level.between_branches, false)) {
        level.rest.DropBranch();
        level.path_size = path_.size();
      }
      choice = stack_->Step(from, to, option, choice.item, kAnyPenalty);
    }
    total_.Add(levels_[0].count);
    return true;
  }

  Choice StartJob(const Assumptions& job) {
    nodes_.Reset();
    levels_.assign(1, {});
    path_.clear();
    for (const OptionId option : job.forbidden) {
      stack_->Remove(0, option);
      path_.push_back(~option);
    }
    for (const OptionId option : job.forced) {
      stack_->Remove(0, option);
      stack_->Step(0, 0, option, 0, kAnyPenalty);
      path_.push_back(option);
    }
    return stack_->Choose(0);
  }

  // Sets the degree to 0 if the node's count is known.
  void Visit(Choice& choice) {
    Tally& count = levels_.back().count;
    MemoTable::Ticket ticket;
    if (choice.degree == Choice::kSolved) {
      count.Add(1);
      choice.degree = 0;
    } else if (choice.degree < 2) {
      return;
    } else if (AddKnown(count, ticket)) {
      choice.degree = 0;
    } else {
      levels_.push_back({choice, true, path_.size(), ticket, plain_nodes_});
    }
  }

  bool AddKnown(Tally& count, MemoTable::Ticket& ticket) {
    if (table_.bytes() + big_bytes_ > max_bytes_) {
      table_.Clear();
      big_counts_.clear();
      big_bytes_ = 0;
    }
    const std::optional<MemoTable::Value> known =
        table_.Find(stack_->Key(static_cast<int>(levels_.size()) - 1), ticket);
    if (!known) return false;
    if (known->word < kBigCount) {
      count.Add(known->word);
    } else {
      count.high += big_counts_[known->word - kBigCount];
    }
    plain_nodes_ += known->plain_nodes;
    return true;
  }

  // The count itself, or the index of a big one.
  uint64_t Pack(const Tally& count) {
    if (count.low < kBigCount && count.high.is_zero()) return count.low;
    big_bytes_ += big_counts_.emplace_back(count.Total()).bytes();
    return kBigCount + big_counts_.size() - 1;
  }

  // Returns the next branch of the deepest level, or else completes the level.
  Choice Resume() {
    Level& level = levels_.back();
    if (level.rest.degree > 0) {
      GAVOTTE_ASSERT(level.path_size > 0 && level.path_size <= path_.size());
      path_.resize(level.path_size);
      path_.back() = ~path_.back();
      level.between_branches = true;
      return level.rest;
    }
    if (table_.IsValid(level.ticket))
      table_.Store(level.ticket, {Pack(level.count),
                                  plain_nodes_ - level.plain_nodes_before});
    levels_[levels_.size() - 2].count.Add(level.count);
    levels_.pop_back();
    return {};
  }

  bool MayGoOn() {
    check_at_ =
        result_.nodes + watchdog_.Allow(result_.nodes, nodes_per_check_);
    if (settings_.on_progress) settings_.on_progress(result_.nodes);
    const bool pays =
        settings_.Pays(result_.nodes - cutting_nodes_, plain_nodes_);
    result_.stop = watchdog_.Check(result_.nodes)
                       .value_or(pays ? Stop::kExhausted : Stop::kLimit);
    return result_.stop == Stop::kExhausted;
  }

  // Keeps what was counted. Unless a limit has run out, it turns all that is
  // untried into jobs.
  void HandBack() {
    for (const Level& level : levels_) total_.Add(level.count);
    if (result_.stop != Stop::kLimit) return;
    std::vector<Assumptions> rest;
    Assumptions& here = rest.emplace_back();
    for (const PathStep step : path_) {
      (step >= 0 ? here.forced : here.forbidden)
          .push_back(step >= 0 ? step : ~step);
    }
    for (const Level& level : levels_) {
      if (level.rest.degree > 0 && !level.between_branches) {
        rest.push_back(LaterBranches(std::span(path_).first(level.path_size)));
      }
    }
    jobs_.PutBack(std::move(rest));
  }

  static constexpr uint64_t kBigCount = uint64_t{1} << 63;

  Jobs& jobs_;
  const MemoSettings& settings_;
  const size_t max_bytes_ = MemoTable::Allowance(settings_.max_bytes);
  const base::Watchdog watchdog_;
  const uint64_t nodes_per_check_;
  MemoNodes nodes_;
  NodeWalk* const stack_ = &nodes_.walk();
  MemoTable table_;
  std::deque<base::Natural> big_counts_;
  size_t big_bytes_ = 0;
  std::vector<Level> levels_;
  std::vector<PathStep> path_;
  double plain_nodes_ = 0;  // What a search without the table would have taken.
  uint64_t cutting_nodes_ = 0;  // Those that went into finding the jobs.
  uint64_t check_at_ = 0;
  Tally total_;
  MemoResult result_;
};

}  // namespace

bool MemoSettings::Pays(uint64_t nodes, double plain_nodes) const {
  const double trials =
      static_cast<double>(nodes) / static_cast<double>(trial_nodes);
  return trials < 1 ||
         plain_nodes >= std::min(tuning::kMemoSavingNeeded,
                                 1 + trials / tuning::kMemoTrialsPerDemand) *
                            static_cast<double>(nodes);
}

bool MayMemoise(const SearchOptions& options) {
  return options.memo_bytes > 0 &&
         base::RowOf(kEngines, options.engine).may_memoise;
}

uint64_t MemoTrialNodes(const Instance& instance, long double plain_nodes) {
  return tuning::kMemoTrialNodesPerItem * instance.items.size() +
         static_cast<uint64_t>(std::clamp<long double>(
             plain_nodes / tuning::kMemoTrialShare, tuning::kShortestMemoTrial,
             tuning::kLongestMemoTrial));
}

MemoResult CountWithMemo(const Instance& instance, Jobs& jobs,
                         const MemoSettings& settings) {
  return MemoCounter(instance, jobs, settings).Count();
}

}  // namespace gavotte::dlx::internal
