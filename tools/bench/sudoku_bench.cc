// Each part of the Sudoku library alone, on random minimal puzzles.

#include <string>
#include <vector>

#include "benchmark/benchmark.h"
#include "sudoku/audit/canonical.h"
#include "sudoku/checker.h"
#include "sudoku/generate/generator.h"
#include "sudoku/human/ladder.h"
#include "sudoku/io/reader.h"

namespace gavotte::sudoku {
namespace {

constexpr int kBenchPuzzles = 1024;

const std::vector<Puzzle>& MinimalPuzzles() {
  static const auto* const puzzles = [] {
    auto* made = new std::vector<Puzzle>();
    for (const auto& generated : Generator({}, {}).Attempt(0, kBenchPuzzles))
      made->push_back(generated->puzzle);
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

void Canonicalise(benchmark::State& state) {
  const std::vector<Puzzle>& puzzles = MinimalPuzzles();
  while (state.KeepRunningBatch(kBenchPuzzles)) {
    for (const Puzzle& puzzle : puzzles)
      benchmark::DoNotOptimize(CanonicalForm(puzzle.clues));
  }
}
BENCHMARK(Canonicalise);

void RatePuzzles(benchmark::State& state) {
  const std::vector<Puzzle>& puzzles = MinimalPuzzles();
  const std::vector<CheckResult> results = Checker().CheckAll(puzzles);
  human::Ladder ladder;
  while (state.KeepRunningBatch(kBenchPuzzles)) {
    for (size_t i = 0; i < puzzles.size(); ++i)
      benchmark::DoNotOptimize(ladder.Solve(puzzles[i], results[i].solution));
  }
}
BENCHMARK(RatePuzzles);

void GeneratePuzzles(benchmark::State& state) {
  Generator generator({}, {});
  while (state.KeepRunningBatch(kBenchPuzzles))
    benchmark::DoNotOptimize(generator.Attempt(0, kBenchPuzzles));
}
BENCHMARK(GeneratePuzzles);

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
