// Runs the kernel with no other dependency, so that it can be cross-compiled
// and tried under emulation.

#include <array>
#include <cstdio>
#include <string_view>
#include <vector>

#include "sudoku/engines/simd/kernel.h"

int main() {
  namespace simd = gavotte::sudoku::simd;
  struct Case {
    std::string_view puzzle;
    uint64_t count;
  };
  constexpr Case kCases[] = {{"000000007000070308000504060000000080710090005800"
                              "015900300000000008940630027603000",
                              1},
                             {"000000002020050801000000300704090000000085410000"
                              "037000180000900007009000200040058",
                              26},
                             {"099005010850400002432000000100069083090000060620"
                              "710009000000194500004037040300600",
                              0}};
  constexpr std::string_view kFirstSolution =
      "681239547245176398973584261594762183716398425832415976369821754158947632"
      "427653819";
  constexpr int kTasks = 100;
  using Board = std::vector<uint8_t>;
  std::vector<std::array<Board, 3>> boards(kTasks);
  std::vector<simd::Task> tasks(kTasks);
  for (int i = 0; i < kTasks; ++i) {
    auto& [clues, first, second] = boards[i];
    for (const char cell : kCases[i % 3].puzzle) clues.push_back(cell - '0');
    tasks[i] = {.clues = clues.data(), .solutions = {&first, &second}};
  }
  simd::Kernel::Create(gavotte::base::ActiveIsa())
      ->Search(tasks, {.solutions = 1000});
  int failed = 0;
  for (int i = 0; i < kTasks; ++i) {
    bool right = tasks[i].count == kCases[i % 3].count;
    for (int cell = 0; right && i % 3 == 0 && cell < simd::kCells; ++cell) {
      right &= boards[i][1][cell] == kFirstSolution[cell] - '0';
    }
    failed += right ? 0 : 1;
  }
  std::printf("%d passed, %d failed\n", kTasks - failed, failed);
  return failed == 0 ? 0 : 1;
}
