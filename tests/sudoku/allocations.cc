// Counts what a single check allocates. It replaces `operator new`, so it is a
// program of its own.

#include <cstdio>
#include <cstdlib>
#include <new>

#include "sudoku/checker.h"
#include "tests/support/sudoku_oracle.h"

namespace {
int allocations = 0;
}  // namespace

// Out of line, or GCC would take the pairing with `free` for a mistake.
__attribute__((noinline)) void* operator new(size_t size) {
  ++allocations;
  return std::malloc(size);
}
__attribute__((noinline)) void operator delete(void* memory) noexcept {
  std::free(memory);
}
__attribute__((noinline)) void operator delete(void* memory,
                                               size_t /*size*/) noexcept {
  std::free(memory);
}

int main() {
  namespace sudoku = gavotte::sudoku;
  const sudoku::Puzzle proper = *sudoku::ParsePuzzle(gavotte::test::kPuzzle);
  const sudoku::Puzzle puzzles[] = {{proper.rules, sudoku::Grid(81, 1)},
                                    proper,
                                    {proper.rules, sudoku::Grid(81)}};
  sudoku::Checker checker;
  checker.Check(proper);
  int failed = 0;
  for (int solutions = 0; solutions <= 2; ++solutions) {
    allocations = 0;
    checker.Check(puzzles[solutions]);
    std::printf("%d solutions, %d allocations\n", solutions, allocations);
    failed += allocations == solutions ? 0 : 1;
  }
  return failed;
}
