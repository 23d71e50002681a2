// Compares the 9x9 kernels with Dancing Links for as long as you like.
//
//   gavotte_cross_check COUNT SEED [FILE]
//
// One puzzle in ten is newly generated, or else drawn from the lines of FILE.
// The other nine are damaged copies of it.

#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "absl/strings/numbers.h"
#include "sudoku/generate.h"
#include "tests/support/kernel_oracle.h"

namespace gavotte::sudoku {
namespace {

constexpr int kOriginalsInBatch = 500;
constexpr int kCopies = 9;

std::vector<Puzzle> NextOriginals(const std::vector<Puzzle>& given,
                                  base::Random& random) {
  std::vector<Puzzle> puzzles;
  if (!given.empty()) {
    for (int i = 0; i < kOriginalsInBatch; ++i)
      puzzles.push_back(given[random.Below(static_cast<int>(given.size()))]);
    return puzzles;
  }
  Generate({.seed = random.Next()}, {.count = kOriginalsInBatch, .threads = 1},
           [&](std::span<const Generated> batch) {
             for (const Generated& made : batch) puzzles.push_back(made.puzzle);
             return true;
           })
      .value();
  return puzzles;
}

// Returns whether all agreed.
bool CrossCheck(uint64_t count, uint64_t seed,
                const std::vector<Puzzle>& given) {
  base::Random random(seed);
  std::array<uint64_t, 3> by_solutions = {};
  uint64_t checked = 0;
  uint64_t faults = 0;
  for (uint64_t batch = 1; checked < count; ++batch) {
    std::vector<Puzzle> puzzles;
    for (const Puzzle& original : NextOriginals(given, random)) {
      puzzles.push_back(original);
      for (int i = 0; i < kCopies; ++i)
        puzzles.push_back(test::Damage(original, random));
    }
    // Only a count beyond two is shared among lanes.
    const test::KernelComparison found =
        test::CompareKernels(puzzles, batch % 64 == 0 ? 50 : 2);
    for (const uint64_t solutions : found.counts)
      ++by_solutions[std::min<uint64_t>(solutions, 2)];
    for (const std::string& fault : found.faults)
      std::cout << fault << '\n' << std::flush;
    faults += found.faults.size();
    checked += puzzles.size();
  }
  std::cout << checked << " puzzles: " << by_solutions[1] << " unique, "
            << by_solutions[2] << " multiple, " << by_solutions[0]
            << " unsolvable; " << faults << " faults\n";
  return faults == 0;
}

}  // namespace
}  // namespace gavotte::sudoku

int main(int argc, char** argv) {
  uint64_t count = 0;
  uint64_t seed = 0;
  if (argc < 3 || argc > 4 || !absl::SimpleAtoi(argv[1], &count) ||
      !absl::SimpleAtoi(argv[2], &seed)) {
    std::cerr << "usage: gavotte_cross_check COUNT SEED [FILE]\n";
    return 2;
  }
  std::vector<gavotte::sudoku::Puzzle> given;
  if (argc == 4) {
    std::ifstream file(argv[3]);
    for (std::string line; file >> line;) {
      const auto puzzle = gavotte::sudoku::ParsePuzzle(line);
      if (puzzle.ok() && puzzle->rules.size() == 9) given.push_back(*puzzle);
    }
    if (given.empty()) {
      std::cerr << argv[3] << " has no line that is a 9x9 puzzle\n";
      return 2;
    }
  }
  return gavotte::sudoku::CrossCheck(count, seed, given) ? 0 : 1;
}
