#include "dlx/internal/optimise/branch_and_bound.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "dlx/engine.h"
#include "dlx/internal/optimise/colour_cuts.h"
#include "dlx/internal/optimise/questions.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

constexpr auto kLaterNode = [](const auto& a, const auto& b) {
  return std::pair(a.least_cost, a.estimate) >
         std::pair(b.least_cost, b.estimate);
};

}  // namespace

bool BranchAndBound::Fits(const Instance& instance) {
  return HasLinearRelaxation() && instance.num_options() > 0 &&
         instance.num_items() <= tuning::kMostRowsToRelax;
}

size_t BranchAndBound::Parent::Bytes() const {
  return sizeof(*this) + basis.others.size() +
         sizeof(basis.options[0]) * basis.options.size() +
         sizeof(OptionId) * (subproblem.taken.size() + subproblem.open.size());
}

BranchAndBound::BranchAndBound(const Instance& instance, Incumbents& incumbents,
                               const base::Watchdog& watchdog)
    : instance_(instance),
      incumbents_(incumbents),
      watchdog_(watchdog),
      rows_(instance.has_colours ? WithoutColours(instance) : Instance()),
      relaxation_(std::in_place, instance.has_colours ? rows_ : instance,
                  incumbents.costs(), watchdog),
      leaves_(instance, incumbents),
      current_({.open = std::vector<OptionId>(instance.num_options())}),
      least_cost_(relaxation_->bound().LeastCost()) {
  std::iota(current_->open.begin(), current_->open.end(), 0);
}

bool BranchAndBound::Advance(uint64_t work, uint64_t max_nodes) {
  last_node_ = nodes() + std::min(max_nodes, kNoLimit - nodes());
  last_work_ = Work() + std::min(work, kNoLimit - Work());
  while (current_ || TakeWaiting() || BeginWiderPass()) {
    if (Work() >= last_work_ || nodes() >= last_node_ ||
        watchdog_.IsOutOfTime())
      return false;
    Visit();
  }
  return true;
}

int64_t BranchAndBound::LeastCost() const {
  int64_t least = current_ ? least_cost_ : kAnyCost;
  if (ceiling_ != kAnyCost) least = std::min(least, ceiling_ + 1);
  if (!heap_.empty()) least = std::min(least, heap_[0].least_cost);
  for (const Waiting& node : stack_) least = std::min(least, node.least_cost);
  return least;
}

uint64_t BranchAndBound::PivotsLeft() const {
  return std::min(
      last_node_ - std::min(last_node_, nodes()),
      relaxation_->PivotsFor(last_work_ - std::min(last_work_, Work())) +
          tuning::kPivotsBeyondTurn);
}

void BranchAndBound::LowerCeiling() {
  if (pass_ == tuning::kPassesInBands || incumbents_.best().empty()) return;
  const int64_t cheapest = incumbents_.best().begin()->first;
  const int64_t first_band = 1 + std::abs(cheapest) / 4096;
  ceiling_ = std::min(ceiling_, cheapest + (first_band << pass_));
}

bool BranchAndBound::BeginWiderPass() {
  if (!root_ || ceiling_ >= incumbents_.MostToImprove()) return false;
  ++pass_;
  Wait({std::exchange(ceiling_, kAnyCost) + 1, 0, root_node_});
  return TakeWaiting();
}

bool BranchAndBound::TakeWaiting() {
  diving_ = false;
  while (!stack_.empty() || !heap_.empty()) {
    if (stack_.empty()) {
      std::ranges::pop_heap(heap_, kLaterNode);
      heap_bytes_ -= heap_.back().parent->Bytes();
      stack_.push_back(std::move(heap_.back()));
      heap_.pop_back();
    }
    const Waiting node = std::move(stack_.back());
    stack_.pop_back();
    if (node.least_cost > MostCost()) continue;
    const auto& [subproblem, basis, question] = *node.parent;
    current_ = question
                   ? Narrowed(instance_, subproblem, *question, node.answer)
                   : subproblem;
    least_cost_ = node.least_cost;
    relaxation_->Restore(basis);
    return true;
  }
  return false;
}

void BranchAndBound::Wait(Waiting node) {
  if (heap_bytes_ > tuning::kMostWaitingBytes)
    return stack_.push_back(std::move(node));
  heap_bytes_ += node.parent->Bytes();
  heap_.push_back(std::move(node));
  std::ranges::push_heap(heap_, kLaterNode);
}

// Leaves `current_` as it is if the relaxation needs another turn.
void BranchAndBound::Visit() {
  LowerCeiling();
  DropDeadOptions();
  const bool solved = relaxation_->Solve(*current_, MostCost(), PivotsLeft());
  if (nodes() < last_node_) ++nodes_;
  least_cost_ = std::max(least_cost_, relaxation_->bound().LeastCost());
  if (IsHopeless() || (solved && current_->open.empty()))
    return current_.reset();
  if (!solved || (!root_ && AddCuts())) return;
  if (!root_) {
    root_ = relaxation_->bound();
    root_node_ =
        std::make_shared<const Parent>(Parent{*current_, relaxation_->basis()});
    Wait({least_cost_, 0, root_node_});
    diving_ = true;
  }
  if (diving_) return Dive();
  std::erase_if(current_->open, [this](OptionId option) {
    return relaxation_->bound().RulesOut(option, MostCost());
  });
  if (current_->open.empty()) return;
  if (leaves_.Settle(*current_, relaxation_->bound(), MostCost(),
                     last_node_ - std::min(last_node_, nodes())))
    return current_.reset();
  Branch();
}

// Rounds the relaxed solution first, since that may be the end of the node.
bool BranchAndBound::IsHopeless() {
  if (relaxation_->bound().infeasible) return true;
  Solution rounded = current_->taken;
  for (const auto [option, share] : relaxation_->shares()) {
    if (share > 0.5) rounded.push_back(option);
  }
  if (IsSolution(instance_, rounded)) incumbents_.Offer(std::move(rounded));
  return least_cost_ > MostCost();
}

bool BranchAndBound::AddCuts() {
  if (!instance_.has_colours || ++cut_rounds_ > tuning::kRoundsOfColourCuts ||
      !AddColourCuts(instance_, relaxation_->shares(), rows_))
    return false;
  nodes_ = nodes();
  work_ = Work();
  relaxation_.emplace(rows_, incumbents_.costs(), watchdog_);
  return true;
}

// Looks for a first solution by taking the largest share again and again. The
// root waits meanwhile, so nothing else need be kept.
void BranchAndBound::Dive() {
  Share best = {-1, 0};
  for (const Share share : relaxation_->shares()) {
    if (!share.IsWhole() && share.value > best.value) best = share;
  }
  if (best.option < 0) return current_.reset();
  current_ = Narrowed(instance_, *current_, {best.option}, true);
}

// The root's reduced costs rule out more as the incumbents improve.
void BranchAndBound::DropDeadOptions() {
  const int64_t most = MostCost();
  if (!root_ || most == kAnyCost) return;
  const auto is_dead = [&](OptionId option) {
    return root_->RulesOut(option, most);
  };
  std::erase_if(current_->open, is_dead);
  if (std::exchange(retired_for_, most) != most) relaxation_->Retire(is_dead);
}

void BranchAndBound::Branch() {
  ++branchings_;
  std::vector<Share> shares = relaxation_->shares();
  std::erase_if(shares, [this](Share share) {
    return relaxation_->bound().RulesOut(share.option, MostCost());
  });
  const std::vector<Question> questions = OpenQuestions(
      instance_, incumbents_.costs(), shares, tuning::kQuestionsTried);
  // A whole solution that does not end the node is set aside, option by option.
  Question best = {shares.empty() ? current_->open[0] : shares[0].option};
  bool first = !questions.empty();
  if (first) best = questions[0];
  if (questions.size() > 1) {
    const Subproblem working = relaxation_->WithinWorkingSet(*current_);
    double best_score = -1;
    for (const Question& question : questions) {
      constexpr double kLeastRise = 1e-3;
      std::array<double, 2> tried = {};
      for (const bool answer : {false, true}) {
        tried[answer ? 1 : 0] = std::max(
            kLeastRise,
            relaxation_->Rise(
                Narrowed(instance_, working, question, answer),
                std::min<uint64_t>(PivotsLeft(), tuning::kPivotsPerTrial)));
      }
      if (tried[0] * tried[1] <= best_score) continue;
      best_score = tried[0] * tried[1];
      best = question;
      first = tried[1] <= tried[0];
    }
  }
  current_->open.shrink_to_fit();
  const auto parent = std::make_shared<const Parent>(
      Parent{*std::move(current_), relaxation_->basis(), best});
  Wait({least_cost_, static_cast<double>(relaxation_->bound().value), parent,
        !first});
  current_ = Narrowed(instance_, parent->subproblem, best, first);
}

}  // namespace gavotte::dlx::internal
