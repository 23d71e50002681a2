// A decision diagram of all solutions. Where that saves no work or does not
// fit, a count shows whether they can be listed instead.

#include <memory>
#include <utility>

#include "dlx/base/big.h"
#include "dlx/base/memory.h"
#include "dlx/internal/methods/table.h"
#include "dlx/internal/search/diagram_builder.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

class DiagramAttempt final : public base::Method<DiagramTask> {
 public:
  using Method::Method;

  Outcome Advance(uint64_t /*work*/) override {
    BuiltDiagram built = BuildDiagramOf(task_.problem, task_.options,
                                        /*may_give_up=*/task_.may_list);
    task_.Charge(built.nodes);
    if (task_.may_list &&
        (built.stop == Stop::kLimit || built.stop == Stop::kMemory))
      return Outcome::kGaveUp;
    if (built.stop == Stop::kExhausted) {
      task_.diagram.emplace(
          std::make_shared<const DiagramData>(std::move(built.data)));
      task_.solutions = task_.diagram->count();
    }
    return task_.End(built.stop);
  }
};

class CountForList final : public base::Method<DiagramTask> {
 public:
  using Method::Method;

  Outcome Advance(uint64_t /*work*/) override {
    SearchOptions options = task_.options;
    options.limits = task_.Remaining();
    const CountResult count =
        base::Unwrap(CountSolutions(task_.problem, options));
    task_.Adopt(count.statistics);
    task_.solutions = count.solutions;
    const bool too_many =
        count.stop == Stop::kExhausted &&
        count.solutions > base::Big(tuning::kMostSolutionsToList);
    return task_.End(too_many ? Stop::kMemory : count.stop);
  }
};

}  // namespace

const DiagramMethod kDiagram = {"diagram", base::WholeTurn,
                                base::Start<DiagramAttempt>};
const DiagramMethod kCountForList = {"count", base::WholeTurn,
                                     base::Start<CountForList>};

}  // namespace gavotte::dlx::internal
