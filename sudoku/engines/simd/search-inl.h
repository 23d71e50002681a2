// Depth-first search around the two kernels, with one stack per lane.
//
// A round works on the top frame of a lane's stack. A guess replaces that with
// one frame for each digit, so to backtrack is just to move a pointer. Either
// kernel can take up a lane where the other left it.

#ifndef SUDOKU_ENGINES_SIMD_SEARCH_INL_H_
#define SUDOKU_ENGINES_SIMD_SEARCH_INL_H_

#include "sudoku/engines/simd/grid-inl.h"
#include "sudoku/engines/simd/lane_set-inl.h"
#include "sudoku/engines/simd/single-inl.h"
#include "sudoku/engines/simd/sliced-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

class LaneSearch final : public Kernel {
 public:
  // Leaves the memory untouched: most of it is seldom needed.
  LaneSearch() {}  // NOLINT(*-member-init, *-equals-default)

  void Search(std::span<Task> tasks, const TaskLimits& limits) override {
    limits_ = limits;
    has_marks_ = std::ranges::any_of(tasks, &Task::candidates);
    // Sharing changes the order of the search, and with it the node at which a
    // budget would run out.
    const bool share = (limits.solutions > 2 || limits.in_any_order) &&
                       limits.nodes == TaskLimits().nodes &&
                       limits.renew == nullptr;
    ended_.clear();
    size_t next = 0;
    for (uint64_t round = 0; CheckClockAndCancel(); ++round) {
      if (round >= limits.rounds)
        busy_.ForEach([&](int lane) { End(lane, Ending::kStuck); });
      RenewEnded();
      for (; next < tasks.size() && busy_.size() < kLanes; ++next) {
        Begin(busy_.AddOne(), tasks[next]);
      }
      if (share) ShareWork();
      if (busy_.size() >= limits.fewest_sliced_lanes) {
        RunSliced();
      } else {
        busy_.ForEach([&](int lane) { RunSingle(lane); });
      }
      if (busy_.size() == 0 && ended_.empty() && next == tasks.size()) break;
    }
    for (Task& task : tasks.subspan(next)) task.ending = Ending::kCancelled;
  }

 private:
  // One more than there are lanes, so that the frames of one stack do not all
  // fall into the same set of the cache.
  static constexpr int kLevel = kLanes + 1;
  // Each guess in a box takes another cell, and leaves at most so many frames
  // more: 8 the first, 7 the second, and so on. A search begins with up to two,
  // and `Guess` needs a spare one.
  static constexpr int kDepth = 9 * 36 + 3;

  struct Lane {
    Task* task;
    Frame* bottom;
    // Nodes that it may yet spend, before budget or patience ends. The task
    // has been charged for them already, so a node does not touch the task.
    uint64_t allowance;
    double deadline;
  };

  static Frame* FrameAt(Block* blocks) {
    return reinterpret_cast<Frame*>(blocks);
  }
  static Block* BlocksOf(Frame* frame) {
    return reinterpret_cast<Block*>(frame);
  }

  void Release(int lane) {
    lanes_[lane].task->nodes -= lanes_[lane].allowance;
    busy_.Remove(lane);
    if (limits_.renew != nullptr) ended_.push_back(lanes_[lane].task);
  }

  void RenewEnded() {
    if (ended_.empty()) return;
    (*limits_.renew)(ended_);
    for (Task* const task : ended_) {
      task->count = task->nodes = 0;
      Begin(busy_.AddOne(), *task);
    }
    ended_.clear();
  }

  void Begin(int lane, Task& task) {
    Frame* const frame = &frames_[0][lane];
    // A batch's results outgrow the near caches, and most are written soon.
    for (const std::vector<uint8_t>* const solution : task.solutions) {
      if (solution == nullptr || solution->capacity() < kCells) continue;
      __builtin_prefetch(solution->data());
      __builtin_prefetch(solution->data() + kCells - 1);
    }
    ReadClues(task.clues, *frame);
    task.ending = Ending::kExhausted;
    Occupy(lane, task, now_ + limits_.seconds);
    if (task.excluded_digit != 0) {
      Exclude(task.excluded_cell, task.excluded_digit, frame[0], frame[kLevel]);
      top_[lane] = BlocksOf(frame + kLevel);
    }
  }

  // The lane's lowest frame has the board.
  void Occupy(int lane, Task& task, double deadline) {
    lanes_[lane] = {&task, &frames_[0][lane], 0, deadline};
    top_[lane] = BlocksOf(&frames_[0][lane]);
    unmarked_[lane >> 6] |= uint64_t{1} << (lane & 63);
    RenewAllowance(lanes_[lane]);
  }

  // The sliced kernel reads the idle lanes too.
  void PrepareSliced() {
    sliced_.emplace();
    for (int lane = 0; lane < kLanes; ++lane) {
      if (busy_.Has(lane)) continue;
      frames_[0][lane] = {};
      top_[lane] = BlocksOf(&frames_[0][lane]);
    }
  }

  const SlicedMarks* UpdateMarks() {
    if (!has_marks_) return nullptr;
    if (!marks_) marks_.emplace();
    busy_.ForEachOf(unmarked_, [&](int lane) {
      marks_->Set(lane, lanes_[lane].task->candidates);
    });
    unmarked_ = Slice{};
    return &*marks_;
  }

  void RunSliced() {
    if (!sliced_) PrepareSliced();
    const SlicedKernel::Report report = sliced_->RunRound(top_, UpdateMarks());
    busy_.ForEachOf(~report.dead & ~report.open,
                    [&](int lane) { Record(lane); });
    busy_.ForEachOf(report.dead | ~report.open,
                    [&](int lane) { Pop(lane, FrameAt(top_[lane])); });
    busy_.ForEachOf(~report.dead & report.open & ~report.changed,
                    [&](int lane) { Guess(lane); });
  }

  void RunSingle(int lane) {
    SingleMarks marks;  // NOLINT(*-member-init)
    auto run = SingleKernel<false>::Run;
    if (const uint32_t* const candidates = lanes_[lane].task->candidates) {
      marks.Set(candidates);
      run = SingleKernel<true>::Run;
    }
    for (int node = 0; node < tuning::kNodesPerTurn && busy_.Has(lane);
         ++node) {
      const Outcome outcome = run(*FrameAt(top_[lane]), marks);
      if (outcome == Outcome::kStalled) {
        Guess(lane);
        continue;
      }
      if (outcome == Outcome::kSolved) Record(lane);
      if (busy_.Has(lane)) Pop(lane, FrameAt(top_[lane]));
    }
  }

  GAVOTTE_INLINE void Record(int lane) {
    Task& task = *lanes_[lane].task;
    // Another lane may have ended a count that they share.
    if (task.ending != Ending::kExhausted) return;
    if (task.count < 2 && task.solutions[task.count] != nullptr) {
      std::vector<uint8_t>& digits = *task.solutions[task.count];
      digits.resize(kCells);
      WriteDigits(*FrameAt(top_[lane]), digits.data());
    }
    if (++task.count == limits_.solutions) {
      End(lane, Ending::kLimit);
    } else {
      RenewAllowance(lanes_[lane]);
    }
  }

  void RenewAllowance(Lane& lane) const {
    Task& task = *lane.task;
    task.nodes -= lane.allowance;
    const uint64_t patience =
        task.count < 2 ? limits_.patience
                       : tuning::kPatienceWhileCounting * limits_.patience;
    lane.allowance = std::min(limits_.nodes - task.nodes, patience);
    task.nodes += lane.allowance;
  }

  // Later visits may have left the cell only one candidate, or none.
  GAVOTTE_INLINE void Guess(int lane) {
    Frame* frame = FrameAt(top_[lane]);
    const Site& site = kSites[frame->words[0] >> kChoiceAt];
    uint32_t digits = CandidatesOf(*frame, site);
    if (const uint32_t* const marks =
            has_marks_ ? lanes_[lane].task->candidates : nullptr) {
      digits &= marks[site.grid_cell];
    }
    const Block blocks[3] = {top_[lane][0], top_[lane][1], top_[lane][2]};
    const size_t band = site.words[0];
    const size_t stack = site.words[1];
    const uint64_t rows = frame->words[band];
    const uint64_t columns = frame->words[stack];
    // A frame without a digit stays above the top, which spares a branch.
    const auto push = [&] {
      GAVOTTE_ASSERT(frame < &frames_[kDepth][0]);
      const int digit = std::countr_zero(digits);
      frame->words[band] = rows & ~(site.elsewhere[0] << digit);
      frame->words[stack] = columns & ~(site.elsewhere[1] << digit);
      frame += kLevel * std::min(digits, 1U);
      digits &= digits - 1;
    };
    push();
    do {
      GAVOTTE_UNROLL
      for (int i = 0; i < 3; ++i) BlocksOf(frame)[i] = blocks[i];
      push();
    } while (digits != 0);
    Pop(lane, frame);
  }

  // Goes on with the frame below this one.
  GAVOTTE_INLINE void Pop(int lane, Frame* frame) {
    GAVOTTE_ASSERT(frame >= lanes_[lane].bottom);
    if (frame == lanes_[lane].bottom) return Release(lane);
    top_[lane] = BlocksOf(frame - kLevel);
    SpendNode(lane);
  }

  GAVOTTE_INLINE void SpendNode(int lane) {
    if (lanes_[lane].allowance == 0) [[unlikely]] {
      End(lane, lanes_[lane].task->nodes >= limits_.nodes ? Ending::kBudget
                                                          : Ending::kStuck);
    } else {
      --lanes_[lane].allowance;
    }
  }

  void End(int lane, Ending ending) {
    Task& task = *lanes_[lane].task;
    if (task.ending == Ending::kExhausted) task.ending = ending;
    Release(lane);
  }

  // Gives idle lanes the oldest alternatives of long counts. Those have their
  // two witnesses already, so the order of the rest cannot show. Lanes whose
  // count has been ended by another fall idle.
  void ShareWork() {
    busy_.ForEach([&](int donor) {
      Lane& from = lanes_[donor];
      if (from.task->ending != Ending::kExhausted) return Release(donor);
      if (busy_.size() == kLanes ||
          (from.task->count < 2 && !limits_.in_any_order) ||
          from.bottom == FrameAt(top_[donor]))
        return;
      const int lane = busy_.AddOne();
      frames_[0][lane] = *from.bottom;
      from.bottom += kLevel;
      Occupy(lane, *from.task, from.deadline);
      SpendNode(lane);
    });
  }

  // Returns false once the batch is cancelled.
  bool CheckClockAndCancel() {
    const bool cancelled =
        (limits_.cancel != nullptr && limits_.cancel->load()) ||
        (limits_.poll != nullptr && (*limits_.poll)());
    if (!cancelled && std::isinf(limits_.seconds)) return true;
    now_ = base::SteadySeconds();
    busy_.ForEach([&](int lane) {
      if (cancelled || now_ >= lanes_[lane].deadline) {
        End(lane, cancelled ? Ending::kCancelled : Ending::kDeadline);
      }
    });
    return !cancelled;
  }

  LaneSet busy_;
  bool has_marks_ = false;
  TaskLimits limits_;
  double now_ = 0;
  Lane lanes_[kLanes];
  Block* top_[kLanes];
  std::vector<Task*> ended_;  // Those that `TaskLimits::renew` has yet to see.

  Slice unmarked_ = {};  // The lanes whose task is new to `marks_`.
  // These two are set up when they are first needed.
  std::optional<SlicedKernel> sliced_;
  std::optional<SlicedMarks> marks_;
  Frame frames_[kDepth][kLevel];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SEARCH_INL_H_
