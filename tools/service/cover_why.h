// cover why: the items that cannot all be satisfied.

#ifndef TOOLS_SERVICE_COVER_WHY_H_
#define TOOLS_SERVICE_COVER_WHY_H_

#include "tools/service/cover_run.h"

namespace gavotte::service {

absl::StatusOr<Outcome> CoverWhy(CoverRun& run);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_COVER_WHY_H_
