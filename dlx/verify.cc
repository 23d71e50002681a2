#include "dlx/verify.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"

namespace gavotte::dlx {
namespace {

absl::StatusOr<int64_t> CostOrFault(const Problem& problem,
                                    absl::Span<const OptionId> options) {
  const auto fault = [](const auto&... words) {
    return absl::InvalidArgumentError(absl::StrCat(words...));
  };
  struct Use {
    int32_t count = 0;
    OptionId last = 0;
    Colour colour = Colour::kNone;
  };
  std::vector<Use> uses(problem.num_items());
  std::vector<bool> seen(problem.num_options());
  int64_t cost = 0;
  for (const OptionId option : options) {
    if (option < 0 || option >= problem.num_options())
      return fault("there is no option ", option);
    if (seen[option]) return fault("option ", option, " is chosen twice");
    seen[option] = true;
    cost += problem.cost(option);
    bool has_primary = false;
    for (const auto& [item, colour] : problem.entries(option)) {
      Use& use = uses[static_cast<int32_t>(item)];
      has_primary |= problem.is_primary(item);
      if (!problem.is_primary(item) && use.count > 0 &&
          (colour == Colour::kNone || colour != use.colour)) {
        return fault("options ", use.last, " and ", option,
                     " conflict on item ", text::Quote(problem.name(item)));
      }
      use = {use.count + 1, option, colour};
    }
    if (!has_primary) return fault("option ", option, " has no primary item");
  }
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const Item item{index};
    const auto [least, most] = problem.multiplicity(item);
    const int32_t count = uses[index].count;
    if (problem.is_primary(item) && (count < least || count > most)) {
      return fault("item ", text::Quote(problem.name(item)), " is in ",
                   text::Plural(count, "option"), ", but ",
                   count < least ? "needs " : "allows ",
                   count < least ? least : most);
    }
  }
  return cost;
}

}  // namespace

absl::StatusOr<int64_t> Verify(const Problem& problem,
                               absl::Span<const OptionId> options) {
  return base::CatchOutOfMemory([&] { return CostOrFault(problem, options); });
}

}  // namespace gavotte::dlx
