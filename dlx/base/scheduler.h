// Gives turns to the methods that can answer a question.
//
// No method is best on all problems, and nothing tells beforehand which one
// will be. So the methods of a table take turns, in rounds that grow longer,
// until one has the answer. Turns are measured in work and never by the clock,
// so every run goes alike.
//
// The scheduler knows nothing of the question. Each kind of question has a
// subclass of `Task`, which holds all that its methods share.

#ifndef DLX_BASE_SCHEDULER_H_
#define DLX_BASE_SCHEDULER_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "absl/container/inlined_vector.h"
#include "dlx/base/assert.h"
#include "dlx/base/watchdog.h"
#include "dlx/limits.h"
#include "dlx/statistics.h"

namespace gavotte::base {

// How a turn ended.
enum class Outcome : uint8_t {
  kPaused,  // The method wants another.
  kGaveUp,  // It gets no more, and is destroyed.
  kEnded,  // The question is answered, or a limit has run out. See `Task::End`.
};

// The account of one question: its limits, and the work done so far.
class Task {
 public:
  // `watchdog` must outlive it. `earlier` work counts against the limits.
  explicit Task(const Watchdog& watchdog, dlx::Statistics earlier = {});

  // A method must report all its nodes, before it next asks about the limits.
  void Charge(uint64_t nodes) { nodes_ += nodes; }
  // For a method that has passed the question on to another search. The
  // statistics then name the methods of that search, in place of this one.
  void Adopt(const dlx::Statistics& statistics);

  // Like those of `Watchdog`, for the nodes so far.
  std::optional<dlx::Stop> Check() const { return watchdog_.Check(nodes_); }
  uint64_t Allow(uint64_t wanted) const {
    return watchdog_.Allow(nodes_, wanted);
  }
  dlx::Limits Remaining(uint64_t most_nodes = dlx::kNoLimit) const;

  // A method returns this once it has put its findings into the task.
  Outcome End(dlx::Stop stop) {
    stop_ = stop;
    return Outcome::kEnded;
  }

  // For the scheduler. Enters a turn in the statistics, and returns whether the
  // task has ended, which it also has if a limit has run out.
  bool CloseTurn(std::string_view method, Outcome outcome);

  const Watchdog& watchdog() const { return watchdog_; }
  uint64_t nodes() const { return nodes_; }
  dlx::Stop stop() const { return stop_; }
  const dlx::Statistics& statistics() const { return statistics_; }

 private:
  const Watchdog& watchdog_;
  dlx::Statistics statistics_;
  uint64_t nodes_;
  dlx::Stop stop_ = dlx::Stop::kError;
  bool has_adopted_ = false;  // In the present turn.
};

// One way to attack a question, with all that it keeps between its turns.
template <typename Question>
class Method {
 public:
  explicit Method(Question& task) : task_(task) {}
  virtual ~Method() = default;

  // Does about so much work, in the unit that its `share` chose. It must look
  // at the limits now and then.
  virtual Outcome Advance(uint64_t work) = 0;

 protected:
  Question& task_;
};

struct Round {
  int number = 0;
  uint64_t turn = dlx::kNoLimit;  // Its length, in nodes of a plain search.
};

// A row of a table of methods.
template <typename Question>
struct MethodType {
  std::string_view name;  // For the statistics.
  // The work that the method gets in a round. With 0 it sits that round out.
  uint64_t (*share)(const Question& task, Round round);
  // Called before its first turn, so a method that gets none costs nothing.
  std::unique_ptr<Method<Question>> (*start)(Question& task);
};

// A method that cannot pause at will keeps an account. Each turn adds this to
// it.
inline int64_t AsCredit(uint64_t work) {
  return static_cast<int64_t>(std::min(work, uint64_t{1} << 56));
}

// The usual values of `share` and `start`.
template <typename Question>
uint64_t WholeTurn(const Question& /*task*/, Round round) {
  return round.turn;
}
template <typename Class, typename Question>
std::unique_ptr<Method<Question>> Start(Question& task) {
  return std::make_unique<Class>(task);
}

template <typename Question>
using MethodTable = std::span<const MethodType<Question>* const>;

// Each round offers a turn to the methods in the order of the table, and is
// `growth` times as long as the last. Some method must be sure to end the task
// if it gets enough turns.
template <typename Question>
class Turns {
 public:
  Turns(MethodTable<Question> table, Question& task,
        uint64_t first_turn = dlx::kNoLimit, uint64_t growth = 2)
      : table_(table),
        task_(task),
        growth_(growth),
        round_{0, first_turn},
        slots_(table.size()) {}

  // Gives out one turn. Returns false once the task has ended.
  bool Next() {
    for (;; ++row_) {
      if (row_ == table_.size()) BeginRound();
      const MethodType<Question>& type = *table_[row_];
      Slot& slot = slots_[row_];
      const uint64_t work = slot.gave_up ? 0 : type.share(task_, round_);
      if (work == 0) continue;
      ++row_;
      if (!slot.method) slot.method = type.start(task_);
      const Outcome outcome = slot.method->Advance(work);
      if (task_.CloseTurn(type.name, outcome)) return false;
      if (outcome == Outcome::kGaveUp) slot = {.gave_up = true};
      return true;
    }
  }
  void Finish() {
    while (Next()) {
    }
  }
  Round round() const { return round_; }

 private:
  struct Slot {
    std::unique_ptr<Method<Question>> method;
    bool gave_up = false;
  };
  static constexpr size_t kUsualMostRows = 12;

  void BeginRound() {
    GAVOTTE_ASSERT(!std::ranges::all_of(slots_, &Slot::gave_up));
    row_ = 0;
    ++round_.number;
    if (round_.turn <= dlx::kNoLimit / growth_) round_.turn *= growth_;
  }

  const MethodTable<Question> table_;
  Question& task_;
  const uint64_t growth_;
  Round round_;
  size_t row_ = 0;
  absl::InlinedVector<Slot, kUsualMostRows> slots_;
};

// Runs rounds until the task ends.
template <typename Question>
void TakeTurns(std::type_identity_t<MethodTable<Question>> table,
               Question& task, uint64_t first_turn = dlx::kNoLimit,
               uint64_t growth = 2) {
  Turns<Question>(table, task, first_turn, growth).Finish();
}

// The statistics of a search that had the question to itself.
inline dlx::MethodStatistics SoleTurn(std::string_view method, uint64_t nodes,
                                      dlx::Stop stop) {
  return {method, 1, nodes, dlx::IsUndecided(stop) ? 0U : 1U};
}

}  // namespace gavotte::base

#endif  // DLX_BASE_SCHEDULER_H_
