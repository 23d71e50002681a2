// Remembers something about sub-problems, within a bound on memory.

#ifndef DLX_INTERNAL_SEARCH_MEMO_TABLE_H_
#define DLX_INTERNAL_SEARCH_MEMO_TABLE_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace gavotte::dlx::internal {

// Keys are compared in full, so a value is never wrong.
class MemoTable {
 public:
  struct Value {
    uint64_t word = 0;       // Its meaning is the caller's.
    double plain_nodes = 0;  // What the sub-problem would take without a table.
  };
  // A place that is kept for a value.
  struct Ticket {
    uint32_t entry = 0;
    uint32_t generation = 0;
  };

  // If `key` is unknown, it sets `ticket`, which must be
  // passed to `Store` before the same key is sought again.
  std::optional<Value> Find(std::span<const uint64_t> key, Ticket& ticket);
  bool IsValid(Ticket ticket) const { return ticket.generation == generation_; }
  void Store(Ticket ticket, Value value) const;

  // As much of the wanted memory as a table can use, and the quotas allow.
  static size_t Allowance(size_t wanted);
  // The most that it needs, also while it grows.
  size_t bytes() const { return 8 * words_ + 6 * sizeof(Slot) * entries_; }
  // Forgets everything. A depth-first search mostly meets what it met lately.
  void Clear();

 private:
  // An entry is a value, the length of its key, and the key.
  static constexpr size_t kHeaderWords = 3;
  static constexpr int kChunkBits = 13;

  struct Slot {
    uint32_t hash = 0;
    uint32_t entry = 0;  // Its chunk and its place in that, plus 1; 0 is empty.
  };

  uint64_t* EntryAt(uint32_t entry) const {
    return chunks_[(entry - 1) >> kChunkBits].get() +
           ((entry - 1) & ((1 << kChunkBits) - 1));
  }
  uint32_t Allocate(size_t words);
  void Grow();

  size_t entries_ = 0;
  size_t words_ = 0;
  uint32_t generation_ = 0;
  std::vector<Slot> slots_;
  std::vector<std::unique_ptr<uint64_t[]>> chunks_;
  size_t used_in_chunk_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_SEARCH_MEMO_TABLE_H_
