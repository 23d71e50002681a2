// The cheapest solutions of a problem that falls into blocks, by
// optimise/branch_and_price.h.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "dlx/internal/blocks/unfolding.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/optimise/branch_and_price.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class PriceRunner final : public base::Method<CheapestTask> {
 public:
  explicit PriceRunner(CheapestTask& task)
      : Method(task),
        decomposition_(Decompose(task.instance, task.watchdog())),
        next_pass_(task.instance.num_options()) {
    if (decomposition_) task.blocks = Standing::kLevel;
  }

  static uint64_t Share(const CheapestTask& task, Round round) {
    if (task.settings.engine != Engine::kAuto || !HasLinearRelaxation())
      return 0;
    const bool is_due =
        task.IsCappedAlone() ||
        round.turn >= tuning::kBlockTurnPerEntry * task.instance.entries.size();
    if (task.blocks == Standing::kAbsent) return is_due ? round.turn : 0;
    return task.blocks == Standing::kBehind
               ? round.turn / tuning::kLaggardsShare + 1
               : round.turn * tuning::kLeadingBlocksShare;
  }

  Outcome Advance(uint64_t work) override {
    if (!decomposition_ || (!search_ && !Unfold(work))) return DropOut();
    if (!search_) return Outcome::kPaused;
    if (task_.blocks == Standing::kBehind && work > tuning::kTurnThatDecides)
      return DropOut();
    const Outcome outcome = task_.TakeTurn(*search_, work);
    if (search_->has_solved_root()) task_.blocks = Compare();
    return outcome;
  }

 private:
  Outcome DropOut() {
    task_.blocks = Standing::kAbsent;
    return Outcome::kGaveUp;
  }

  Standing Compare() const {
    const int64_t others =
        std::max(task_.tree ? task_.tree->LeastCost() : INT64_MIN,
                 task_.capped ? task_.capped->LeastCost() : INT64_MIN);
    if (search_->LeastCost() == others) return Standing::kLevel;
    return search_->LeastCost() > others ? Standing::kAhead : Standing::kBehind;
  }

  // Builds the diagrams of further blocks. Returns false if they are too large.
  bool Unfold(uint64_t work) {
    const std::vector<std::vector<Alternatives>>& blocks =
        decomposition_->blocks;
    for (uint64_t arcs = 0; diagrams_.size() < blocks.size();) {
      if (arcs * tuning::kNodesPerUnfoldedArc >= work) return true;
      const std::vector<Alternatives>& steps = blocks[diagrams_.size()];
      const uint64_t before = arcs;
      std::optional<BlockDiagram> diagram =
          internal::Unfold(task_.instance, *decomposition_, steps, next_pass_,
                           tuning::kMostUnfoldedArcs, task_.watchdog(), arcs);
      task_.Charge(task_.Allow(arcs - before));
      kept_arcs_ += diagram ? diagram->num_arcs() : 0;
      if (!diagram || task_.Check() || kept_arcs_ > tuning::kMostBlockArcs)
        return false;
      next_pass_ += static_cast<int32_t>(steps.size());
      diagrams_.push_back(*std::move(diagram));
    }
    search_.emplace(task_.instance, *decomposition_, std::move(diagrams_),
                    task_.incumbents, task_.most, task_.watchdog());
    return true;
  }

  const std::optional<Decomposition> decomposition_;
  std::vector<BlockDiagram> diagrams_;
  int32_t next_pass_;
  uint64_t kept_arcs_ = 0;
  std::optional<BranchAndPrice> search_;
};

}  // namespace

const CheapestMethod kBranchAndPrice = {"branch and price", PriceRunner::Share,
                                        base::Start<PriceRunner>};

}  // namespace gavotte::dlx::internal
