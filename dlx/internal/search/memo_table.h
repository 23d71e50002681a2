// Remembers the counts of sub-problems, within a bound on memory.

#ifndef DLX_INTERNAL_SEARCH_MEMO_TABLE_H_
#define DLX_INTERNAL_SEARCH_MEMO_TABLE_H_

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <vector>

namespace gavotte::dlx::internal {

// A sum that needs no big arithmetic until it is big.
struct Tally {
  void Add(uint64_t count) {
    if (__builtin_add_overflow(low, count, &low)) high += mpz_class(1) << 64;
  }
  void Add(const Tally& other) {
    Add(other.low);
    if (sgn(other.high) != 0) high += other.high;
  }
  mpz_class Total() const { return high + low; }

  uint64_t low = 0;
  mpz_class high;
};

// Keys are compared in full, so a count is never wrong. A full table starts
// again: a depth-first search mostly meets what it met lately.
class MemoTable {
 public:
  struct Ticket {
    uint32_t entry = 0;
    uint32_t generation = 0;
  };

  explicit MemoTable(size_t max_bytes) : max_bytes_(max_bytes) {}

  // If `key` is known, adds its count to `sum` and the nodes that it took to
  // `nodes`, and returns true. Otherwise sets `ticket`, which must be passed to
  // `Store` before the same key is sought again. All keys have one length.
  bool AddKnown(std::span<const uint64_t> key, Tally& sum, double& nodes,
                Ticket& ticket);
  void Store(Ticket ticket, const Tally& count, double nodes);

 private:
  static constexpr int kChunkBits = 8;

  struct Slot {
    uint32_t hash = 0;
    uint32_t entry = 0;  // From 1; 0 is an empty slot.
  };

  // The key, the count or the index of a big one, and the nodes.
  uint64_t* EntryAt(uint32_t entry) const {
    return chunks_[entry >> kChunkBits].get() +
           (entry & ((1 << kChunkBits) - 1)) * entry_words_;
  }
  void MakeRoom();

  size_t max_bytes_;
  size_t entry_words_ = 0;
  uint32_t entries_ = 0;
  uint32_t generation_ = 0;
  std::vector<Slot> slots_;
  std::vector<std::unique_ptr<uint64_t[]>> chunks_;
  std::deque<mpz_class> big_counts_;
  size_t big_bytes_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_MEMO_TABLE_H_
