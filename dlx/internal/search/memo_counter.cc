#include "dlx/internal/search/memo_counter.h"

#include <utility>

#include "dlx/base/assert.h"
#include "dlx/base/watchdog.h"
#include "dlx/internal/engines/bitset/engine.h"
#include "dlx/internal/engines/path.h"
#include "dlx/internal/search/memo_table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class MemoCounter {
 public:
  MemoCounter(const Instance& instance, const MemoSettings& settings)
      : settings_(settings),
        watchdog_(settings.limits),
        table_(settings.max_bytes) {
    matrix_.Build(instance);
  }

  // Returns false if it stopped, or left part of the job to `result().rest`.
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
        --level.rest.degree;
        level.path_size = path_.size();
      }
      choice = stack_->Step(from, to, option, choice.item, kAnyPenalty);
    }
    result_.solutions += levels_[0].count.Total();
    return true;
  }

  MemoResult& result() { return result_; }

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

  Choice StartJob(const Assumptions& job) {
    stack_->Reset(matrix_);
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
    } else if (table_.AddKnown(
                   stack_->Key(static_cast<int>(levels_.size()) - 1), count,
                   plain_nodes_, ticket)) {
      choice.degree = 0;
    } else {
      levels_.push_back({choice, true, path_.size(), ticket, plain_nodes_});
    }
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
    const double nodes = plain_nodes_ - level.plain_nodes_before;
    table_.Store(level.ticket, level.count, nodes < kVast ? nodes : kVast);
    levels_[levels_.size() - 2].count.Add(level.count);
    levels_.pop_back();
    return {};
  }

  bool MayGoOn() {
    check_at_ = result_.nodes +
                watchdog_.Allow(result_.nodes, tuning::kMemoNodesPerCheck);
    if (settings_.on_progress) settings_.on_progress(result_.nodes);
    result_.stop = watchdog_.Check(result_.nodes).value_or(Stop::kExhausted);
    const auto nodes = static_cast<double>(result_.nodes);

    const double trials = nodes / static_cast<double>(settings_.trial_nodes);
    return result_.stop == Stop::kExhausted &&
           (trials < 1 ||
            plain_nodes_ >=
                std::min(tuning::kMemoSavingNeeded,
                         1 + trials / tuning::kMemoTrialsPerDemand) *
                    nodes);
  }

  // Keeps what was counted, and turns all that is untried into jobs.
  void HandBack() {
    Assumptions& here = result_.rest.emplace_back();
    for (const PathStep step : path_) {
      (step >= 0 ? here.forced : here.forbidden)
          .push_back(step >= 0 ? step : ~step);
    }
    for (const Level& level : levels_) {
      result_.solutions += level.count.Total();
      if (level.rest.degree > 0 && !level.between_branches) {
        result_.rest.push_back(
            LaterBranches(std::span(path_).first(level.path_size)));
      }
    }
  }

  // Caps the estimate of saved nodes, which would otherwise reach infinity.
  static constexpr double kVast = 1e100;

  const MemoSettings& settings_;
  const base::Watchdog watchdog_;
  BitMatrix matrix_;
  std::unique_ptr<NodeStack> stack_ =
      BitsetEngine::For(base::ActiveIsa()).new_stack();
  MemoTable table_;
  std::vector<Level> levels_;
  std::vector<PathStep> path_;
  double plain_nodes_ = 0;  // What a search without the table would have taken.
  uint64_t check_at_ = 0;
  MemoResult result_;
};

}  // namespace

MemoResult CountWithMemo(const Instance& instance,
                         const std::vector<Assumptions>& jobs,
                         const MemoSettings& settings) {
  MemoCounter counter(instance, settings);
  MemoResult& result = counter.result();
  for (auto job = jobs.begin(); job != jobs.end(); ++job) {
    if (counter.CountJob(*job)) continue;
    result.rest.insert(result.rest.end(), job + 1, jobs.end());
    break;
  }
  return std::move(result);
}

}  // namespace gavotte::dlx::internal
