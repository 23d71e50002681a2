// Clause learning, by engines/sat.h. Its work is measured in conflicts.

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/internal/engines/sat.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class ClauseLearning final : public base::Method<FewTask> {
 public:
  using Method::Method;

  static uint64_t Share(const FewTask& task, Round round) {
    if (round.turn == kNoLimit) return kNoLimit;
    if (task.instance.entries.size() >= tuning::kEntriesToDelayLearning &&
        round.number < tuning::kRoundsOfDelayedLearning)
      return 0;
    return round.turn / tuning::kNodesPerConflict;
  }

  Outcome Advance(uint64_t conflicts) override {
    using Event = Searcher::Event;

    const bool is_alone = conflicts == kNoLimit;
    if (!sat_)
      sat_ = SatSearch::Create(
          task_.instance,
          is_alone ? tuning::kMostClauses : tuning::kMostClausesInTurns,
          task_.watchdog());
    if (!sat_) return Outcome::kGaveUp;
    for (std::vector<OptionId> chosen;;) {
      if (const std::optional<Stop> stop = task_.Check())
        return task_.End(*stop);
      const uint64_t before = sat_->conflicts();
      const Event event =
          sat_->Next(task_.Allow(conflicts), task_.watchdog(), chosen);
      task_.Charge(sat_->conflicts() - before);
      if (event == Event::kPaused && !is_alone) return Outcome::kPaused;
      if (event == Event::kSolution) found_.push_back(chosen);
      if (event == Event::kExhausted || found_.size() == task_.wanted)
        return task_.Answer(std::move(found_));
    }
  }

 private:
  std::unique_ptr<SatSearch> sat_;
  FewTask::Found found_;
};

}  // namespace

const FewMethod kClauseLearning = {"clause learning", ClauseLearning::Share,
                                   base::Start<ClauseLearning>};

}  // namespace gavotte::dlx::internal
