// Depth-first search around `Boards`, with one stack per lane.
//
// Each round loads every lane from one frame and stores it to another, so a
// guess and a backtrack only move a pointer.

#ifndef SUDOKU_ENGINES_SIMD_SEARCH_INL_H_
#define SUDOKU_ENGINES_SIMD_SEARCH_INL_H_

#include "sudoku/engines/simd/frame-inl.h"

namespace gavotte::sudoku::simd::GAVOTTE_TARGET {

class LaneSearch final : public Kernel {
 public:
  // Leaves the stacks untouched: their deeper pages are seldom needed.
  LaneSearch() {  // NOLINT(*-member-init)
    for (int lane = 0; lane < kLanes; ++lane) {
      frames_[0][lane] = {};
      MoveTo(lane, &frames_[0][lane]);
    }
  }

  void Search(std::span<Task> tasks, const TaskLimits& limits) override {
    limits_ = limits;
    // Sharing changes the order of the search, and with it the node at which a
    // budget would run out.
    const bool share =
        limits.solutions > 2 && limits.nodes == TaskLimits().nodes;
    size_t next = 0;
    for (uint64_t round = 0;; ++round) {
      if (round % tuning::kRoundsPerCheck == 0 && !CheckClockAndCancel()) break;
      for (LaneSet idle = ~busy_ & kAllLanes; idle != 0 && next < tasks.size();
           idle &= idle - 1) {
        Begin(std::countr_zero(idle), tasks[next++]);
      }
      if (busy_ == 0) break;
      if (share && busy_ != kAllLanes) ShareWork();
      RunRound();
    }
    for (Task& task : tasks.subspan(next)) task.ending = Ending::kCancelled;
  }

 private:
  static constexpr LaneSet kAllLanes = ~LaneSet{0} >> (32 - kLanes);

  struct Lane {
    Task* task;
    Frame* bottom;
    uint64_t stop_at;  // The task's nodes at which budget or patience ends.
    double deadline;
  };

  static Frame* FrameAt(Block* blocks) {
    return reinterpret_cast<Frame*>(blocks);
  }
  void MoveTo(int lane, Frame* frame) {
    source_[lane] = top_[lane] = reinterpret_cast<Block*>(frame);
  }

  void Begin(int lane, Task& task) {
    Frame* const frame = &frames_[0][lane];
    ReadClues(task.clues, frame->cells);
    if (task.candidates != nullptr) {
      for (int i = 0; i < kCells; ++i) frame->cells[i] &= task.candidates[i];
    }
    MoveTo(lane, frame);
    lanes_[lane] = {&task, frame, std::min(limits_.nodes, limits_.patience),
                    now_ + limits_.seconds};
    task.ending = Ending::kExhausted;
    busy_ |= LaneSet{1} << lane;
  }

  void RunRound() {
    boards_.Load(source_);
    const Boards::Report report = boards_.Propagate();
    boards_.Store(top_);
    std::copy_n(top_, kLanes, source_);

    const LaneSet finished = report.solved | report.dead;
    for (LaneSet set = report.solved & busy_; set != 0;
         set &= (set - 1) & busy_) {
      Record(std::countr_zero(set));
    }
    for (LaneSet set = finished & busy_; set != 0; set &= (set - 1) & busy_) {
      Backtrack(std::countr_zero(set));
    }
    LaneSet set = report.stalled & ~finished & busy_;
    if (set == 0) return;
    const Vec choices = boards_.ChooseCells();
    for (; set != 0; set &= (set - 1) & busy_) {
      const int lane = std::countr_zero(set);
      Guess(lane, choices[lane]);
    }
  }

  void Record(int lane) {
    Task& task = *lanes_[lane].task;
    if (task.count < 2) {
      WriteDigits(FrameAt(top_[lane])->cells, task.solutions[task.count]);
    }
    lanes_[lane].stop_at = std::min(limits_.nodes, task.nodes + Patience(task));
    if (++task.count == limits_.solutions) End(lane, Ending::kLimit);
  }

  uint64_t Patience(const Task& task) const {
    return task.count < 1 ? limits_.patience
                          : tuning::kPatienceAfterSolution * limits_.patience;
  }

  void Backtrack(int lane) {
    Frame* frame = FrameAt(top_[lane]);
    if (frame == lanes_[lane].bottom) {
      busy_ &= ~(LaneSet{1} << lane);
    } else if (SpendNode(lane)) {
      GAVOTTE_ASSERT(frame > lanes_[lane].bottom);
      frame -= kLanes;
      frame->cells[frame->guessed_cell] = frame->other_digits;
      MoveTo(lane, frame);
    }
  }

  void Guess(int lane, int choice) {
    Frame* const frame = FrameAt(top_[lane]);
    const int cell = choice != 0 ? choice & 127 : NarrowestOpenCell(*frame);
    // With no open cell, the next round settles the board.
    if (cell < 0 || !SpendNode(lane)) return;
    const uint16_t digits = frame->cells[cell];
    GAVOTTE_ASSERT(cell < kCells && std::popcount(digits) > 1);
    GAVOTTE_ASSERT(frame < &frames_[kCells][0]);
    frame->guessed_cell = cell;
    frame->other_digits = digits & (digits - 1);
    frame->cells[cell] = digits & -digits;
    top_[lane] = reinterpret_cast<Block*>(frame + kLanes);
  }

  bool SpendNode(int lane) {
    Task& task = *lanes_[lane].task;
    if (task.nodes < lanes_[lane].stop_at) {
      ++task.nodes;
      return true;
    }
    End(lane, task.nodes >= limits_.nodes ? Ending::kBudget : Ending::kStuck);
    return false;
  }

  void End(int lane, Ending ending) {
    Task* const task = lanes_[lane].task;
    task->ending = ending;
    busy_ &= ~(LaneSet{1} << lane);
    if (limits_.solutions <= 2) return;
    for (LaneSet set = busy_; set != 0; set &= set - 1) {
      const int other = std::countr_zero(set);
      if (lanes_[other].task == task) busy_ &= ~(LaneSet{1} << other);
    }
  }

  // Gives idle lanes the oldest alternatives of long counts. Those have their
  // two witnesses already, so the order of the rest cannot show.
  void ShareWork() {
    LaneSet idle = ~busy_ & kAllLanes;
    for (LaneSet set = busy_; set != 0 && idle != 0; set &= set - 1) {
      const int donor = std::countr_zero(set);
      Lane& from = lanes_[donor];
      if (from.task->count < 2 || from.bottom >= FrameAt(source_[donor]))
        continue;
      const int lane = std::countr_zero(idle);
      Frame* const frame = &frames_[0][lane];
      *frame = *from.bottom;
      frame->cells[frame->guessed_cell] = frame->other_digits;
      from.bottom += kLanes;
      ++from.task->nodes;
      MoveTo(lane, frame);
      lanes_[lane] = {from.task, frame, from.stop_at, from.deadline};
      busy_ |= LaneSet{1} << lane;
      idle &= idle - 1;
    }
  }

  // Returns false once the batch is cancelled.
  bool CheckClockAndCancel() {
    const bool cancelled = limits_.cancel != nullptr && limits_.cancel->load();
    if (!cancelled && std::isinf(limits_.seconds)) return true;
    now_ = std::chrono::duration<double>(
               std::chrono::steady_clock::now().time_since_epoch())
               .count();
    for (LaneSet set = busy_; set != 0; set &= (set - 1) & busy_) {
      const int lane = std::countr_zero(set);
      if (cancelled || now_ >= lanes_[lane].deadline) {
        End(lane, cancelled ? Ending::kCancelled : Ending::kDeadline);
      }
    }
    return !cancelled;
  }

  Boards boards_;
  Block* source_[kLanes];  // The frame that the next round loads,
  Block* top_[kLanes];     // and the one that it stores to.
  Lane lanes_[kLanes];
  LaneSet busy_ = 0;
  TaskLimits limits_;
  double now_ = 0;
  // Each guess fixes another cell, so no stack is deeper than this.
  Frame frames_[kCells + 1][kLanes];
};

}  // namespace gavotte::sudoku::simd::GAVOTTE_TARGET

#endif  // SUDOKU_ENGINES_SIMD_SEARCH_INL_H_
