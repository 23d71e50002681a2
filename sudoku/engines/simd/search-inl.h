// Depth-first search around the two kernels, with one stack per lane.
//
// A round loads a lane from one frame and stores it to another, so a guess and
// a backtrack change one box and move a pointer. Either kernel can take up a
// lane where the other left it.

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
                       limits.nodes == TaskLimits().nodes;
    size_t next = 0;
    for (uint64_t round = 0; CheckClockAndCancel(); ++round) {
      if (round >= limits.rounds)
        busy_.ForEach([&](int lane) { End(lane, Ending::kStuck); });
      for (; next < tasks.size() && busy_.size() < kLanes; ++next) {
        Begin(busy_.AddOne(), tasks[next]);
      }
      if (share) ShareWork();
      if (busy_.size() >= limits.fewest_sliced_lanes) {
        RunSliced();
      } else {
        busy_.ForEach([&](int lane) { RunSingle(lane); });
      }
      if (busy_.size() == 0 && next == tasks.size()) break;
    }
    for (Task& task : tasks.subspan(next)) task.ending = Ending::kCancelled;
  }

 private:
  // One more than there are lanes, so that the frames of one stack do not all
  // fall into the same set of the cache.
  static constexpr int kLevel = kLanes + 1;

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
  }

  void Begin(int lane, Task& task) {
    Frame* const frame = &frames_[0][lane];
    // A batch's results outgrow the near caches, and most are written soon.
    for (const std::vector<uint8_t>* const solution : task.solutions) {
      if (solution->capacity() < kCells) continue;
      __builtin_prefetch(solution->data());
      __builtin_prefetch(solution->data() + kCells - 1);
    }
    ReadClues(task.clues, *frame);
    if (has_marks_) ReadMarks(task.candidates, marks_[lane]);
    source_[lane] = top_[lane] = BlocksOf(frame);
    lanes_[lane] = {&task, frame, 0, now_ + limits_.seconds};
    RenewAllowance(lanes_[lane]);
    task.ending = Ending::kExhausted;
  }

  // The sliced kernel reads the idle lanes too.
  void PrepareIdleLanes() {
    for (int lane = 0; lane < kLanes; ++lane) {
      mark_blocks_[lane] = BlocksOf(marks_[lane].frames);
      if (busy_.Has(lane)) continue;
      frames_[0][lane] = {};
      marks_[lane] = {};
      source_[lane] = top_[lane] = BlocksOf(&frames_[0][lane]);
    }
    prepared_ = true;
  }

  void RunSliced() {
    if (!prepared_) PrepareIdleLanes();
    const SlicedKernel::Report report =
        sliced_.RunRound(source_, top_, has_marks_ ? mark_blocks_ : nullptr);
    std::copy_n(top_, kLanes, source_);
    busy_.ForEachOf(~report.dead & ~report.open,
                    [&](int lane) { Record(lane); });
    busy_.ForEachOf(report.dead | ~report.open,
                    [&](int lane) { Backtrack(lane); });
    busy_.ForEachOf(~report.dead & report.open & ~report.changed,
                    [&](int lane) { Guess(lane); });
  }

  void RunSingle(int lane) {
    const auto run = lanes_[lane].task->candidates != nullptr
                         ? SingleKernel<true>::Run
                         : SingleKernel<false>::Run;
    for (int node = 0; node < tuning::kNodesPerTurn && busy_.Has(lane);
         ++node) {
      const Outcome outcome =
          run(*FrameAt(source_[lane]), *FrameAt(top_[lane]), marks_[lane]);
      source_[lane] = top_[lane];
      if (outcome == Outcome::kStalled) {
        Guess(lane);
        continue;
      }
      if (outcome == Outcome::kSolved) Record(lane);
      if (busy_.Has(lane)) Backtrack(lane);
    }
  }

  void Record(int lane) {
    Task& task = *lanes_[lane].task;
    // Another lane may have ended a count that they share.
    if (task.ending != Ending::kExhausted) return;
    if (task.count < 2) {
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

  GAVOTTE_INLINE void Guess(int lane) {
    Frame* const frame = FrameAt(top_[lane]);
    const int box = frame->choice >> 4;
    const int cell = frame->choice & 15;
    GAVOTTE_ASSERT(box < 9 && cell < 9);
    frame->box_before = frame->boxes[box];
    frame->untried = CandidatesOf(frame->box_before, cell);
    if (const uint32_t* const marks =
            has_marks_ ? lanes_[lane].task->candidates : nullptr) {
      frame->untried &= marks[GridCell(box, cell)];
    }
    // The box's last visit may have taken the cell's last candidate.
    if (frame->untried == 0) [[unlikely]] {
      Backtrack(lane);
    } else {
      TryNextDigit(lane, frame);
    }
  }

  GAVOTTE_INLINE void Backtrack(int lane) {
    Frame* const frame = FrameAt(top_[lane]);
    GAVOTTE_ASSERT(frame >= lanes_[lane].bottom);
    if (frame == lanes_[lane].bottom) {
      Release(lane);
    } else {
      TryNextDigit(lane, frame - kLevel);
    }
  }

  // A frame stays on the stack only while it has digits to try.
  GAVOTTE_INLINE void TryNextDigit(int lane, Frame* frame) {
    if (lanes_[lane].allowance == 0) [[unlikely]] {
      End(lane, lanes_[lane].task->nodes >= limits_.nodes ? Ending::kBudget
                                                          : Ending::kStuck);
      return;
    }
    --lanes_[lane].allowance;
    const uint32_t digits = frame->untried;
    GAVOTTE_ASSERT(digits != 0 && frame < &frames_[kCells][0]);
    const uint32_t rest = digits & (digits - 1);
    frame->untried = rest;
    frame->boxes[frame->choice >> 4] =
        frame->box_before &
        kPlacing[frame->choice & 15][std::countr_zero(digits) + 1];
    source_[lane] = BlocksOf(frame);
    top_[lane] = BlocksOf(frame + kLevel * std::min(rest, 1U));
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
          from.bottom >= FrameAt(source_[donor]))
        return;
      const int lane = busy_.AddOne();
      Frame* const frame = &frames_[0][lane];
      *frame = *from.bottom;
      if (has_marks_) marks_[lane] = marks_[donor];
      from.bottom += kLevel;

      lanes_[lane] = {from.task, frame, 0, from.deadline};
      RenewAllowance(lanes_[lane]);
      source_[lane] = top_[lane] = BlocksOf(frame);
      TryNextDigit(lane, frame);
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
  bool prepared_ = false;
  TaskLimits limits_;
  double now_ = 0;
  Lane lanes_[kLanes];
  Block* source_[kLanes];  // The frame that the next round loads,
  Block* top_[kLanes];     // and the one that it stores to.
  Block* mark_blocks_[kLanes];
  SlicedKernel sliced_;
  Marks marks_[kLanes];
  // Each guess takes another cell, so no stack is deeper than this.
  Frame frames_[kCells + 1][kLevel];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SEARCH_INL_H_
