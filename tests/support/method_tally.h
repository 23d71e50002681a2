// Notes which methods worked on many results, and checks their statistics.

#ifndef TESTS_SUPPORT_METHOD_TALLY_H_
#define TESTS_SUPPORT_METHOD_TALLY_H_

#include <map>
#include <string>

#include "dlx/limits.h"
#include "dlx/statistics.h"
#include "gtest/gtest.h"

namespace gavotte::test {

class MethodTally {
 public:
  template <typename Result>
  void Note(const Result& result) {
    const dlx::Statistics& statistics = result.statistics;
    EXPECT_EQ(statistics.nodes(), result.nodes);
    std::string order;
    uint64_t answers = 0;
    for (const dlx::MethodStatistics& method : statistics.methods()) {
      order.append(order.empty() ? "" : ", ").append(method.name);
      answers += method.answers;
    }
    EXPECT_EQ(answers, dlx::IsUndecided(result.stop) ? 0U : 1U) << order;
    total_.Add(statistics);
    ++orders_[order];
  }

  // The results that this method answered.
  int Answers(std::string_view method) const {
    return static_cast<int>(total_.Of(method).answers);
  }
  int Turns(std::string_view method) const {
    return static_cast<int>(total_.Of(method).turns);
  }
  // The results for which just these methods ran, as in "memo table, tree
  // search".
  int Ran(const std::string& methods) const {
    return orders_.contains(methods) ? orders_.at(methods) : 0;
  }
  const std::map<std::string, int>& orders() const { return orders_; }

 private:
  dlx::Statistics total_;
  std::map<std::string, int> orders_;
};

}  // namespace gavotte::test

#endif  // TESTS_SUPPORT_METHOD_TALLY_H_
