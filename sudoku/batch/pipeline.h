// Runs batches of work on many threads, and finishes them in order.

#ifndef SUDOKU_BATCH_PIPELINE_H_
#define SUDOKU_BATCH_PIPELINE_H_

#include <cstddef>
#include <functional>
#include <memory>

namespace gavotte::sudoku::batch {

// One batch on its way. A job is used again and again, and keeps its memory.
class Job {
 public:
  virtual ~Job() = default;

  // One at a time. Takes about `wanted` units of input; false if none is left.
  virtual bool Load(size_t wanted) = 0;
  // Side by side with other jobs.
  virtual void Work() = 0;
  // One at a time, in the order of loading. False ends the run.
  virtual bool Finish() = 0;
};

// The calling thread is one of the `threads`; 0 is all cores. An exception from
// a job ends the run, and reaches the caller. Only a few more jobs than threads
// exist at once, which bounds the memory. Batches grow while they are quick, so
// their sizes vary from run to run and must not show in the output.
void RunPipeline(int threads,
                 const std::function<std::unique_ptr<Job>()>& new_job);

}  // namespace gavotte::sudoku::batch

#endif  // SUDOKU_BATCH_PIPELINE_H_
