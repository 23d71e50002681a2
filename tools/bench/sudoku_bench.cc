// Each part of the Sudoku library alone, on random minimal puzzles.

#include <string>
#include <vector>

#include "benchmark/benchmark.h"
#include "sudoku/batch.h"
#include "sudoku/canonical.h"
#include "sudoku/checker.h"
#include "sudoku/generate.h"
#include "sudoku/rate.h"
#include "sudoku/read.h"

namespace gavotte::sudoku {
namespace {

constexpr int kBenchPuzzles = 1024;

std::vector<Puzzle> MakePuzzles(const Recipe& recipe = {},
                                uint64_t count = kBenchPuzzles) {
  std::vector<Puzzle> puzzles;
  Generate(recipe, {.count = count, .threads = 1},
           [&](std::span<const Generated> batch) {
             for (const Generated& made : batch) puzzles.push_back(made.puzzle);
             return true;
           })
      .IgnoreError();
  return puzzles;
}

const std::vector<Puzzle>& MinimalPuzzles() {
  static const auto* const puzzles = new std::vector(MakePuzzles());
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

void CheckOneAtATime(benchmark::State& state) {
  const std::vector<Puzzle>& puzzles = MinimalPuzzles();
  Checker checker;
  while (state.KeepRunningBatch(kBenchPuzzles)) {
    for (const Puzzle& puzzle : puzzles)
      benchmark::DoNotOptimize(checker.Check(puzzle));
  }
}
BENCHMARK(CheckOneAtATime);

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
  while (state.KeepRunningBatch(kBenchPuzzles)) {
    for (const Puzzle& puzzle : puzzles) benchmark::DoNotOptimize(Rate(puzzle));
  }
}
BENCHMARK(RatePuzzles);

void RateKillers(benchmark::State& state) {
  constexpr int kKillers = 100;
  static const auto* const killers =
      new std::vector(MakePuzzles({.variant = Variant::kKiller}, kKillers));
  while (state.KeepRunningBatch(kKillers)) {
    for (const Puzzle& killer : *killers)
      benchmark::DoNotOptimize(Rate(killer));
  }
}
BENCHMARK(RateKillers)->Unit(benchmark::kMillisecond);

void GeneratePuzzles(benchmark::State& state) {
  while (state.KeepRunningBatch(kBenchPuzzles))
    benchmark::DoNotOptimize(MakePuzzles());
}
BENCHMARK(GeneratePuzzles);

void ReadRecords(benchmark::State& state, const char* before,
                 const char* after) {
  std::string text;
  for (const Puzzle& puzzle : MinimalPuzzles())
    text.append(before).append(ToString(puzzle.clues)).append(after);

  while (state.KeepRunningBatch(kBenchPuzzles)) {
    Reader reader({Input::Text(text)});
    ExamineAll(reader, {.question = Question::kNone, .threads = 1},
               [](const Report& /*report*/) { return true; });
  }
}
BENCHMARK_CAPTURE(ReadRecords, lines, "", "\n");
BENCHMARK_CAPTURE(ReadRecords, json, R"({"id": 1, "puzzle": ")", "\"}\n");

}  // namespace
}  // namespace gavotte::sudoku
