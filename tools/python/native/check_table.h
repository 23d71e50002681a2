// The results of very many checks, without an allocation for each.

#ifndef TOOLS_PYTHON_NATIVE_CHECK_TABLE_H_
#define TOOLS_PYTHON_NATIVE_CHECK_TABLE_H_

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "sudoku/report.h"

namespace gavotte::python {

class CheckTable {
 public:
  explicit CheckTable(size_t capacity) { rows_.reserve(capacity); }
  // A copy would point into the original.
  CheckTable(CheckTable&&) = default;

  void Append(std::span<const sudoku::Report> reports) {
    size_t bytes = 0;
    for (const sudoku::Report& report : reports)
      bytes +=
          report.result.solution.size() + report.result.other_solution.size();
    sudoku::Grid& pool = pools_.emplace_back();
    pool.reserve(bytes);
    for (const sudoku::Report& report : reports) {
      const sudoku::CheckResult& result = report.result;
      if (!result.status.ok()) errors_[rows_.size()] = result.status;
      rows_.push_back({pool.data() + pool.size(), result.count,
                       static_cast<uint16_t>(result.solution.size()),
                       static_cast<uint16_t>(result.other_solution.size()),
                       result.verdict, result.partial_verdict, result.stop});
      pool.insert(pool.end(), result.solution.begin(), result.solution.end());
      pool.insert(pool.end(), result.other_solution.begin(),
                  result.other_solution.end());
    }
  }

  size_t size() const { return rows_.size(); }
  sudoku::Verdict verdict(size_t position) const {
    return rows_[position].verdict;
  }
  std::span<const uint8_t> solution(size_t position) const {
    return {rows_[position].grids, rows_[position].cells};
  }

  // Without the nodes and seconds.
  sudoku::CheckResult At(size_t position) const {
    const Row& row = rows_.at(position);
    const uint8_t* const other = row.grids + row.cells;
    return {
        row.verdict,
        row.stop,
        row.count,
        {row.grids, other},
        {other, other + row.other_cells},
        0,
        0,
        errors_.contains(position) ? errors_.at(position) : absl::OkStatus(),
        row.partial_verdict};
  }

 private:
  struct Row {
    const uint8_t* grids;
    uint64_t count;
    uint16_t cells;
    uint16_t other_cells;
    sudoku::Verdict verdict;
    sudoku::Verdict partial_verdict;
    dlx::Stop stop;
  };

  std::vector<Row> rows_;
  std::vector<sudoku::Grid> pools_;
  std::map<size_t, absl::Status> errors_;
};

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_CHECK_TABLE_H_
