// Where branch and bound might split a node, given its relaxed solution.

#ifndef DLX_INTERNAL_OPTIMISE_QUESTIONS_H_
#define DLX_INTERNAL_OPTIMISE_QUESTIONS_H_

#include <cstddef>
#include <span>
#include <vector>

#include "dlx/internal/instance.h"
#include "dlx/internal/optimise/relaxation.h"
#include "dlx/internal/optimise/subproblem.h"

namespace gavotte::dlx::internal {

// At most so many questions to which the shares answer neither yes nor no, the
// most promising first. Each answer to each of them removes an open option.
std::vector<Question> OpenQuestions(const Instance& instance,
                                    std::span<const int64_t> costs,
                                    std::span<const Share> shares, size_t most);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_QUESTIONS_H_
