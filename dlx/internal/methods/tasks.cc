#include "dlx/internal/methods/tasks.h"

#include <algorithm>
#include <utility>

#include "dlx/base/big.h"
#include "dlx/base/table.h"
#include "dlx/internal/engines/table.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/root.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {

base::Turns<FewTask> FewTask::Schedule(Engine engine) {
  const uint64_t first_turn = tuning::kFirstSearchTurn +
                              tuning::kFirstTurnPerItem * instance.items.size();
  const Learning learning = base::RowOf(kEngines, engine).learning;
  if (engine == Engine::kWeighted)
    return {kWeightedMethods, *this, first_turn, /*growth=*/1};
  if (learning == Learning::kInTurns) return {kFewMethods, *this, first_turn};
  if (learning == Learning::kAlone) return {kLearningMethods, *this};
  return {kPlainMethods, *this};
}

Outcome FewTask::Answer(Found found) {
  solutions = std::move(found);
  return End(solutions.size() == wanted ? Stop::kLimit : Stop::kExhausted);
}

Outcome FewTask::Search(Searcher& searcher, uint64_t work, Found& found) {
  using Event = Searcher::Event;

  // The first step makes no node, and tells whether there is anything to do.
  uint64_t until = searcher.nodes();
  for (const uint64_t end = until + std::min(work, kNoLimit - until);;) {
    const uint64_t before = searcher.nodes();
    const Event event = searcher.Next(until - std::min(until, before));
    Charge(searcher.nodes() - before);
    if (event == Event::kExhausted) return Answer(std::move(found));
    if (event == Event::kSolution) {
      const std::span<const OptionId> chosen = searcher.Chosen();
      found.emplace_back(chosen.begin(), chosen.end());
      if (found.size() == wanted) return Answer(std::move(found));
      continue;
    }
    if (found.size() > solutions.size()) solutions = found;
    if (const std::optional<Stop> stop = Check()) return End(*stop);
    if (searcher.nodes() >= end) return Outcome::kPaused;
    until = searcher.nodes() +
            Allow(tuning::SolverNodesPerCheck(instance.entries.size()));
  }
}

uint64_t CountTask::TrialNodes(uint64_t most) const {
  const long double share = estimated_nodes / tuning::kTrialShare;
  if (share * tuning::kEntriesSetUpPerNode < instance.entries.size()) return 0;
  return share < most ? static_cast<uint64_t>(share) + 1 : most;
}

uint64_t CountTask::SurveyNodes() const {
  if (!IsWholeCount() || !HasNauty() || !options.use_symmetry ||
      options.engine != Engine::kAuto || depth >= tuning::kDeepestSplit ||
      survey_steps > tuning::kMostSurveySteps)
    return 0;
  const uint64_t nodes = survey_steps * ProblemGraph::NodesPerStep(instance);
  return nodes <= tuning::kMostSurveyNodes ? nodes : 0;
}

void CountTask::ReportProgress() const {
  if (options.on_progress) options.on_progress(nodes());
}

DriverSettings CountTask::Settings() const {
  DriverSettings settings = SettingsOf(options, Remaining());
  settings.on_solution = visit;
  if (options.on_progress)
    settings.on_progress = [this](uint64_t more) {
      options.on_progress(nodes() + more);
    };
  return settings;
}

Outcome CountTask::Search(Driver& driver, Engine engine, uint64_t work) {
  DriverSettings settings = Settings();
  settings.engine = engine;
  const DriverResult turn = driver.Advance(settings, work);
  solutions += base::Big(turn.solutions);
  Charge(turn.nodes);
  return turn.is_paused ? Outcome::kPaused : End(turn.stop);
}

}  // namespace gavotte::dlx::internal
