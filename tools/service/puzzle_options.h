// The options that tasks on puzzles share.

#ifndef TOOLS_SERVICE_PUZZLE_OPTIONS_H_
#define TOOLS_SERVICE_PUZZLE_OPTIONS_H_

#include <string_view>
#include <vector>

#include "tools/service/option.h"

namespace gavotte::service {

// The output, the threads, and what overrides the reader's guesses.
Options PuzzleOptions(const std::vector<std::string_view>& more_formats = {});
// Its parts.
Options RecordOptions(const std::vector<std::string_view>& more_formats = {});
Options ReadingOptions();
Option RulesOption();

// For tasks that give verdicts: `only`, the engine and its limits.
Options VerdictOptions();

Option TechniquesOption();
// `grade`, `rating` and `technique`.
Options DifficultyOptions();

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_PUZZLE_OPTIONS_H_
