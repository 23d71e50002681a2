#include "dlx/internal/instance.h"

#include "absl/strings/str_cat.h"

namespace gavotte::dlx::internal {

absl::Status ValidateOptionNumbers(const Problem& problem,
                                   std::span<const OptionId> forced,
                                   std::span<const OptionId> forbidden) {
  for (const std::span<const OptionId> options : {forced, forbidden}) {
    for (const OptionId option : options) {
      if (option < 0 || option >= problem.num_options())
        return absl::InvalidArgumentError(
            absl::StrCat("the problem has no option ", option));
    }
  }
  return absl::OkStatus();
}

}  // namespace gavotte::dlx::internal
