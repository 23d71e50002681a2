// The options of the commands that read puzzles.

#ifndef TOOLS_CLI_PUZZLE_FLAGS_H_
#define TOOLS_CLI_PUZZLE_FLAGS_H_

#include <optional>
#include <string>
#include <vector>

#include "sudoku/checker.h"
#include "sudoku/io/fields.h"
#include "sudoku/io/parser.h"
#include "sudoku/io/reader.h"
#include "sudoku/io/writer.h"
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

  // Whether --fields suits the format, and names only fields on offer.
  absl::Status ValidateFields(
      const std::vector<sudoku::io::Field>& offered) const;

  sudoku::io::Format format() const;  // SVG counts as HTML.
  std::vector<std::string> paths() const;
  sudoku::CheckOptions check_options(uint64_t max_solutions = 2) const;

  std::vector<std::string> files;
  sudoku::io::ReadOptions read;
  OutputFlags output;
  SearchFlags search;
  sudoku::Engine engine = sudoku::Engine::kAuto;
  std::vector<sudoku::io::Field> fields;
  std::vector<sudoku::Verdict> only;
};

std::vector<sudoku::io::Reader::Input> InputsOf(
    const std::vector<std::string>& paths);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_PUZZLE_FLAGS_H_
