// The options that tasks on exact-cover problems share.

#ifndef TOOLS_SERVICE_COVER_OPTIONS_H_
#define TOOLS_SERVICE_COVER_OPTIONS_H_

#include "dlx/search.h"
#include "tools/service/option.h"

namespace gavotte::service {

// The threads, the limits and the engine.
Options CoverSearchOptions();
// `force` and `forbid`.
Options AssumptionOptions();
Options MemoOptions();
Option ShardOption();
Option ProblemFormatOption();

// A list of the problem's options by their numbers, for the place that `place`
// gives.
Option OptionNumbers(std::string name,
                     std::vector<dlx::OptionId>& (*place)(Request&),
                     std::string about);

// What all those ask of a search.
dlx::SearchOptions SearchOptionsOf(const Request& request);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_COVER_OPTIONS_H_
