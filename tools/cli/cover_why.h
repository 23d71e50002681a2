// gavotte cover why

#ifndef TOOLS_CLI_COVER_WHY_H_
#define TOOLS_CLI_COVER_WHY_H_

#include "tools/cli/cover_run.h"

namespace gavotte::cli {

Exit CoverWhy(CoverRun& run);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COVER_WHY_H_
