// The options of the commands that read puzzles.

#ifndef TOOLS_CLI_PUZZLE_FLAGS_H_
#define TOOLS_CLI_PUZZLE_FLAGS_H_

#include <optional>
#include <string>
#include <vector>

#include "sudoku/batch.h"
#include "sudoku/generate.h"
#include "sudoku/read.h"
#include "sudoku/write.h"
#include "tools/cli/command.h"
#include "tools/cli/common_flags.h"

namespace gavotte::cli {

struct PuzzleFlags {
  // Files, output, threads and what overrides detection.
  void Declare(Command& command,
               const std::vector<std::string>& more_formats = {});
  // Its parts.
  void DeclareInput(Command& command);
  void DeclareOutput(Command& command,
                     const std::vector<std::string>& more_formats = {});
  void DeclareRules(Command& command);
  // For commands that give verdicts: the engine, its limits, and --only.
  void DeclareSearch(Command& command);
  void DeclareTechniques(Command& command);

  // Whether --fields suits the format, and names only fields on offer.
  absl::Status ValidateFields(const std::vector<sudoku::Field>& offered) const;

  // None for the forms that are meant for people.
  std::optional<sudoku::RecordFormat> record_format() const;
  std::vector<std::string> paths() const;
  sudoku::Reader NewReader(const std::vector<std::string>& paths) const;
  sudoku::BatchOptions batch_options(sudoku::Question question,
                                     uint64_t max_solutions) const;

  std::vector<std::string> files;
  sudoku::ReadOptions read;
  OutputFlags output;
  SearchFlags search;
  sudoku::Engine engine = sudoku::Engine::kAuto;
  sudoku::TechniqueSet techniques;  // None means all.
  std::vector<sudoku::Field> fields;
  std::vector<sudoku::Verdict> only;
};

// --grade, --rating and --technique.
void AddDifficultyOptions(Command& command, sudoku::Recipe& recipe);

// An option that takes names of techniques, and adds them to `set`.
void AddTechniquesOption(Command& command, const std::string& name,
                         sudoku::TechniqueSet& set, const std::string& help);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_PUZZLE_FLAGS_H_
