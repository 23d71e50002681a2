// The linear programme over whole ways to satisfy each block (Dantzig and
// Wolfe, 1960). It has a row for each linking item and for each block, and only
// the columns that it has been given. Nothing that it returns is trusted.

#ifndef DLX_INTERNAL_OPTIMISE_MASTER_H_
#define DLX_INTERNAL_OPTIMISE_MASTER_H_

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "dlx/base/watchdog.h"
#include "dlx/internal/blocks/decomposition.h"
#include "dlx/internal/optimise/simplex.h"

namespace gavotte::dlx::internal {

enum class Decision : uint8_t { kOpen, kTaken, kDropped };

class Master {
 public:
  struct Way {
    int32_t block = 0;
    std::vector<int32_t> choices;  // As in a `BlockDiagram`.
    double share = 0;              // In the last solution.
    uint64_t last_used = 0;
  };

  // `costs` has one for each choice, the largest near 1024. All must outlive
  // this.
  Master(const Instance& instance, const Decomposition& decomposition,
         std::span<const double> costs);

  void Add(std::vector<Way> ways);
  // There is one decision for each choice. A way with a dropped one is left
  // out.
  void Impose(std::span<const Decision> decisions);
  // Returns false unless it has found the optimum.
  bool Solve(const base::Watchdog& watchdog);

  double objective() const { return simplex_->objective(); }
  // Those of the links, and then those of the blocks.
  std::span<const double> duals() const { return simplex_->duals(); }
  const std::vector<Way>& ways() const { return ways_; }
  // How much of each option the last solution takes.
  std::vector<double> Shares() const;

  uint64_t pivots() const { return pivots_; }
  uint64_t work() const { return work_; }

 private:
  std::vector<Entry> RowsOf(std::span<const int32_t> choices) const;
  void ForgetStaleWays();

  const Instance& instance_;
  const Decomposition& decomposition_;
  const std::span<const double> costs_;
  std::unique_ptr<Simplex> simplex_;
  // The columns are an artificial one for each row, the free options, and the
  // ways.
  int num_rows_ = 0;
  int first_way_ = 0;
  std::vector<Way> ways_;
  bool has_new_bounds_ = false;
  uint64_t solves_ = 0;
  uint64_t pivots_ = 0;
  uint64_t work_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_MASTER_H_
