#include "dlx/base/scheduler.h"

#include <utility>

namespace gavotte::base {

Task::Task(const Watchdog& watchdog, dlx::Statistics earlier)
    : watchdog_(watchdog),
      statistics_(std::move(earlier)),
      nodes_(statistics_.nodes()) {
  statistics_.ForgetAnswers();
}

void Task::Adopt(const dlx::Statistics& statistics) {
  nodes_ += statistics.nodes();
  statistics_.ForgetAnswers();
  statistics_.Add(statistics);
  has_adopted_ = true;
}

dlx::Limits Task::Remaining(uint64_t most_nodes) const {
  dlx::Limits rest = watchdog_.Remaining(nodes_);
  rest.max_nodes = std::min(rest.max_nodes, most_nodes);
  return rest;
}

bool Task::CloseTurn(std::string_view method, Outcome outcome) {
  const bool answered = outcome == Outcome::kEnded && !dlx::IsUndecided(stop_);
  const uint64_t own_nodes = nodes_ - statistics_.nodes();
  // A method that has also worked itself gets the credit for the answer.
  const bool is_named = !std::exchange(has_adopted_, false) || own_nodes > 0;
  if (is_named || !answered) statistics_.ForgetAnswers();
  if (is_named) statistics_.Add({method, 1, own_nodes, answered ? 1U : 0U});
  if (outcome == Outcome::kEnded) return true;
  const std::optional<dlx::Stop> stop = Check();
  if (stop) stop_ = *stop;
  return stop.has_value();
}

}  // namespace gavotte::base
