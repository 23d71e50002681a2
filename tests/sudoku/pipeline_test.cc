#include "sudoku/batch/pipeline.h"

#include <algorithm>
#include <numeric>
#include <thread>
#include <vector>

#include "gtest/gtest.h"

namespace gavotte::sudoku::batch {
namespace {

// Passes the numbers below `total` through, and fails on reaching `fail_at`.
struct Numbers {
  int total = 0;
  int fail_at = 0;
  int next = 0;
  std::vector<int> finished;
};

class NumberJob final : public Job {
 public:
  explicit NumberJob(Numbers& numbers) : numbers_(numbers) {}

  bool Load(size_t wanted) override {
    batch_.resize(std::min<size_t>(
        {wanted, 7, static_cast<size_t>(numbers_.total - numbers_.next)}));
    for (int& number : batch_) number = numbers_.next++;
    return !batch_.empty();
  }
  void Work() override {
    if (batch_[0] % 3 == 0) std::this_thread::yield();
  }
  bool Finish() override {
    numbers_.finished.insert(numbers_.finished.end(), batch_.begin(),
                             batch_.end());
    return batch_.back() < numbers_.fail_at;
  }

 private:
  Numbers& numbers_;
  std::vector<int> batch_;
};

TEST(PipelineThreads, FinishInOrder) {
  std::vector<int> expected(5000);
  std::iota(expected.begin(), expected.end(), 0);
  for (const int threads : {1, 2, 9}) {
    Numbers numbers{.total = 5000, .fail_at = 5000};
    RunPipeline(threads, [&] { return std::make_unique<NumberJob>(numbers); });
    EXPECT_EQ(numbers.finished, expected);
  }
}

TEST(PipelineThreads, StopSoonAfterAFailure) {
  Numbers numbers{.total = 1'000'000, .fail_at = 100};
  RunPipeline(4, [&] { return std::make_unique<NumberJob>(numbers); });
  EXPECT_LE(numbers.finished.size(), 107U);
  EXPECT_LT(numbers.next, 300);
}

}  // namespace
}  // namespace gavotte::sudoku::batch
