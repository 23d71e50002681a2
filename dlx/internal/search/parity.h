// Refutes a problem by counting modulo 2.
//
// Take some items that each need an exact number of options. If every option
// has an even number of them, and their needs add up to an odd number, there is
// no solution. The colouring of a chessboard is often such a set. Gaussian
// elimination finds one whenever there is one.

#ifndef DLX_INTERNAL_SEARCH_PARITY_H_
#define DLX_INTERNAL_SEARCH_PARITY_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

class ParitySearch {
 public:
  // Whether its matrix would be neither empty nor too large.
  static bool Fits(const Instance& instance);

  // `instance` must outlive this.
  explicit ParitySearch(const Instance& instance);

  // Works for about so many nodes, and returns how many it took.
  uint64_t Advance(uint64_t nodes);
  bool is_done() const { return next_option_ == instance_.num_options(); }

  // Once it is done: such a set of items, or none.
  std::vector<int32_t> OddItems() const;

 private:
  uint64_t* Row(int32_t row) { return &bits_[row * words_]; }
  bool Has(int32_t row, size_t set) const {
    return (bits_[row * words_ + set / 64] >> set % 64 & 1) != 0;
  }
  uint64_t TakeOption(OptionId option);

  const Instance& instance_;
  std::vector<int32_t> exact_items_;
  std::vector<int32_t> row_of_;  // For each item; -1 unless it is exact.
  // The columns are sets of items. They span all sets that meet each option so
  // far an even number of times. There is a row for each exact item, and a last
  // one that tells which sets need an odd total.
  size_t words_ = 0;
  std::vector<uint64_t> bits_;
  std::vector<uint64_t>
      odd_sets_;  // Those that the present option meets oddly.
  OptionId next_option_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_PARITY_H_
