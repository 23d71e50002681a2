// What a front end asks for. A member has the name of the option that sets it,
// and a task looks only at those of its own options.

#ifndef TOOLS_SERVICE_REQUEST_H_
#define TOOLS_SERVICE_REQUEST_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "dlx/formats.h"
#include "dlx/search.h"
#include "sudoku/batch.h"
#include "sudoku/book.h"
#include "sudoku/generate.h"
#include "sudoku/read.h"
#include "sudoku/write.h"

namespace gavotte::service {

struct Task;

// Files or texts, or else what a front end has in memory.
struct Source {
  bool empty() const { return inputs.empty() && !grids && !problem; }

  std::vector<sudoku::Input> inputs;
  std::optional<sudoku::GridList> grids;
  std::optional<dlx::Problem> problem;
};

struct Request {
  const Task* task = nullptr;
  Source input;
  std::string format;  // Empty asks for records, if the task has any.

  int threads = 1;  // 0 is all cores.
  std::optional<absl::Duration> timeout;
  uint64_t max_nodes = dlx::kNoLimit;
  bool stats = false;

  // These mean a little more or less from task to task.
  std::optional<uint64_t> limit;
  std::optional<uint64_t> seed;
  uint64_t count = 1;
  bool first = false;

  // All tasks on puzzles.
  sudoku::ReadOptions read;
  sudoku::Engine engine = sudoku::Engine::kAuto;
  std::vector<sudoku::Field> fields;
  std::vector<sudoku::Verdict> only;

  // check, solve, repair, dedupe and convert.
  bool minimal = false;
  bool show_puzzle = false;
  bool apply = false;
  Source against;
  bool drop = false;
  std::string (*to_model)(const sudoku::Puzzle&) = nullptr;

  // explain, rate and generate.
  sudoku::TechniqueSet techniques;  // None means all.
  bool candidates = false;
  bool next = false;
  bool hint = false;
  bool sort = false;
  sudoku::Recipe recipe;  // Without its rules, seed and pattern.
  std::optional<int> size;
  uint64_t max_attempts = sudoku::GenerateOptions().max_attempts;
  Source pattern;

  // print.
  std::string title;
  std::string author;
  std::optional<sudoku::PageSize> page;
  size_t per_page = 0;
  bool black_ink = false;
  bool no_front_matter = false;
  bool answers = false;
  bool no_answers = false;
  bool no_grades = false;
  bool no_sections = false;
  bool bare = false;

  // cover and tile.
  dlx::Format problem_format = dlx::Format::kAuto;
  dlx::Engine cover_engine = dlx::Engine::kAuto;
  dlx::Shard shard;
  std::vector<dlx::OptionId> force;
  std::vector<dlx::OptionId> forbid;
  std::optional<dlx::Solution> start;
  dlx::Solution options;
  bool no_memo = false;
  bool no_symmetry = false;
  bool distinct = false;
  uint64_t memo_megabytes = dlx::SearchOptions().memo_bytes >> 20;
  bool all = false;
  size_t top = 1;
  uint64_t probes = 1000;
  std::optional<dlx::Export> to_form;
  size_t show = 1;
  bool rotations_only = false;
  bool pieces = false;
  std::optional<int> problem_number;
};

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_REQUEST_H_
