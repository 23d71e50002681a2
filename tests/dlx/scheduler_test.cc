#include "dlx/base/scheduler.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"

namespace gavotte::base {
namespace {

using dlx::Stop;

struct LoggingTask : Task {
  std::string log;
};

// Spends all its work in each turn, and has that outcome in the last one.
template <char kLetter, int kTurns, Outcome kLast>
class Scripted final : public Method<LoggingTask> {
 public:
  explicit Scripted(LoggingTask& task) : Method(task) {
    task.log += {'+', kLetter, ' '};
  }

  Outcome Advance(uint64_t work) override {
    absl::StrAppend(&task_.log, std::string(1, kLetter), work, " ");
    task_.Charge(task_.Allow(work));
    if (++turns_ < kTurns) return Outcome::kPaused;
    return kLast == Outcome::kEnded ? task_.End(Stop::kExhausted) : kLast;
  }

 private:
  int turns_ = 0;
};

class Delegating final : public Method<LoggingTask> {
 public:
  using Method::Method;

  Outcome Advance(uint64_t /*work*/) override {
    task_.Adopt(dlx::Statistics({"inner", 2, 7, 1}));
    return task_.End(Stop::kLimit);
  }
};

uint64_t HalfFromSecondRound(const LoggingTask& /*task*/, Round round) {
  return round.number == 0 ? 0 : round.turn / 2;
}

constexpr MethodType<LoggingTask> kQuitter = {
    "quitter", WholeTurn, Start<Scripted<'q', 2, Outcome::kGaveUp>>};
constexpr MethodType<LoggingTask> kWinner = {
    "winner", HalfFromSecondRound, Start<Scripted<'w', 3, Outcome::kEnded>>};
constexpr MethodType<LoggingTask> kDelegating = {"outer", WholeTurn,
                                                 Start<Delegating>};
constexpr const MethodType<LoggingTask>* kQuitterAndWinner[] = {&kQuitter,
                                                                &kWinner};

TEST(Scheduler, GivesGrowingTurnsUntilAMethodAnswers) {
  const Watchdog watchdog;
  LoggingTask task{Task(watchdog)};
  TakeTurns(kQuitterAndWinner, task, 10);
  EXPECT_EQ(task.log, "+q q10 q20 +w w10 w20 w40 ");
  EXPECT_EQ(task.stop(), Stop::kExhausted);
  EXPECT_EQ(task.nodes(), 100U);
  EXPECT_EQ(task.statistics().answered_by(), "winner");
  EXPECT_EQ(task.statistics().Of("quitter").turns, 2U);
  EXPECT_EQ(task.statistics().Of("quitter").nodes, 30U);
  EXPECT_EQ(task.statistics().Of("winner").nodes, 70U);
}

TEST(Scheduler, StopsBetweenTurnsAndCountsEarlierWork) {
  const Watchdog watchdog({.max_nodes = 25});
  LoggingTask task{Task(watchdog, dlx::Statistics({"earlier", 1, 5, 1}))};
  TakeTurns(kQuitterAndWinner, task, 10);
  EXPECT_EQ(task.log, "+q q10 q20 ");
  EXPECT_EQ(task.stop(), Stop::kBudget);
  EXPECT_EQ(task.statistics().nodes(), 25U);
  EXPECT_EQ(task.statistics().answered_by(), "");
}

TEST(Scheduler, NamesTheMethodsOfASearchThatWasAdopted) {
  const Watchdog watchdog;
  LoggingTask task{Task(watchdog)};
  const MethodType<LoggingTask>* const table[] = {&kDelegating};
  TakeTurns(table, task);
  EXPECT_EQ(task.nodes(), 7U);
  EXPECT_EQ(task.statistics().methods().size(), 1U);
  EXPECT_EQ(task.statistics().answered_by(), "inner");
}

TEST(Statistics, AddUpByName) {
  dlx::Statistics sum({"a", 1, 10, 1});
  sum.Add(dlx::Statistics({"b", 1, 1, 1}));
  sum.Add(dlx::Statistics({"b", 2, 2, 1}));
  ASSERT_EQ(sum.methods().size(), 2U);
  EXPECT_EQ(sum.Of("b").turns, 3U);
  EXPECT_EQ(sum.Of("c").turns, 0U);
  EXPECT_EQ(sum.nodes(), 13U);
  EXPECT_EQ(sum.answered_by(), "b");
  sum.Reset({"c", 1, 4, 0});
  EXPECT_EQ(sum.nodes(), 4U);
}

}  // namespace
}  // namespace gavotte::base
