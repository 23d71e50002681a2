// The engines and readers alone, on random minimal puzzles.

#include <string>
#include <utility>
#include <vector>

#include "benchmark/benchmark.h"
#include "dlx/internal/random.h"
#include "sudoku/checker.h"
#include "sudoku/io/reader.h"

namespace gavotte::sudoku {
namespace {

constexpr int kBenchPuzzles = 1024;

const std::vector<Puzzle>& MinimalPuzzles() {
  static const auto* const puzzles = [] {
    auto* made = new std::vector<Puzzle>();
    dlx::internal::Random random(1);
    Checker checker;
    while (made->size() < kBenchPuzzles) {
      Puzzle puzzle{.clues = Grid(81)};
      for (int i = 0; i < 12; ++i)
        puzzle.clues[random.Below(81)] = 1 + random.Below(9);
      puzzle.clues = checker.Check(puzzle).solution;
      if (puzzle.clues.empty()) continue;
      for (const Cell cell : random.Permutation(81)) {
        const uint8_t clue = std::exchange(puzzle.clues[cell], 0);
        if (checker.Check(puzzle).verdict != Verdict::kUnique)
          puzzle.clues[cell] = clue;
      }
      made->push_back(puzzle);
    }
    return made;
  }();
  return *puzzles;
}

void CheckBatch(benchmark::State& state, Engine engine) {
  const std::vector<Puzzle>& puzzles = MinimalPuzzles();
  Checker checker({.engine = engine});
  while (state.KeepRunningBatch(kBenchPuzzles))
    benchmark::DoNotOptimize(checker.CheckAll(puzzles));
}
BENCHMARK_CAPTURE(CheckBatch, kernel, Engine::kSimd);
BENCHMARK_CAPTURE(CheckBatch, dlx, Engine::kDlx);
BENCHMARK_CAPTURE(CheckBatch, backtrack, Engine::kBacktrack);

void ReadRecords(benchmark::State& state, const char* before,
                 const char* after) {
  std::string text;
  for (const Puzzle& puzzle : MinimalPuzzles())
    text.append(before).append(ToString(puzzle.clues)).append(after);
  io::RecordBatch batch;
  while (state.KeepRunningBatch(kBenchPuzzles)) {
    io::Reader reader({io::Reader::Text(text)}, {});
    while (reader.Read(kBenchPuzzles, batch)) benchmark::DoNotOptimize(batch);
  }
}
BENCHMARK_CAPTURE(ReadRecords, lines, "", "\n");
BENCHMARK_CAPTURE(ReadRecords, json, R"({"id": 1, "puzzle": ")", "\"}\n");

}  // namespace
}  // namespace gavotte::sudoku
