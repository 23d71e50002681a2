#include "dlx/internal/search/memo_table.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "dlx/base/assert.h"
#include "dlx/base/random.h"

namespace gavotte::dlx::internal {
namespace {

constexpr uint64_t kBigCount = uint64_t{1} << 63;

uint32_t HashKey(std::span<const uint64_t> key) {
  uint64_t hash = 0;
  for (const uint64_t word : key)
    hash = (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15;
  return static_cast<uint32_t>(base::Mix(hash));
}

}  // namespace

bool MemoTable::AddKnown(std::span<const uint64_t> key, Tally& sum,
                         double& nodes, Ticket& ticket) {
  GAVOTTE_ASSERT(entry_words_ == 0 || entry_words_ == key.size() + 2);
  entry_words_ = key.size() + 2;
  MakeRoom();
  const uint32_t hash = HashKey(key);
  const size_t wrap = slots_.size() - 1;
  size_t at = hash & wrap;
  for (; slots_[at].entry != 0; at = (at + 1) & wrap) {
    if (slots_[at].hash != hash) continue;
    const uint64_t* const entry = EntryAt(slots_[at].entry);
    if (!std::equal(key.begin(), key.end(), entry)) continue;
    if (const uint64_t count = entry[key.size()]; count < kBigCount) {
      sum.Add(count);
    } else {
      sum.high += big_counts_[count - kBigCount];
    }
    nodes += std::bit_cast<double>(entry[key.size() + 1]);
    return true;
  }
  slots_[at] = {hash, ++entries_};
  if (entries_ >> kChunkBits == chunks_.size()) {
    chunks_.push_back(
        std::make_unique_for_overwrite<uint64_t[]>(entry_words_ << kChunkBits));
  }
  std::copy(key.begin(), key.end(), EntryAt(entries_));
  ticket = {entries_, generation_};
  return false;
}

void MemoTable::Store(Ticket ticket, const Tally& count, double nodes) {
  if (ticket.generation != generation_) return;
  uint64_t* const value = EntryAt(ticket.entry) + entry_words_ - 2;
  value[0] = count.low;
  value[1] = std::bit_cast<uint64_t>(nodes);
  if (count.low < kBigCount && sgn(count.high) == 0) return;
  value[0] = kBigCount + big_counts_.size();
  big_bytes_ +=
      64 + 8 * mpz_size(big_counts_.emplace_back(count.Total()).get_mpz_t());
}

void MemoTable::MakeRoom() {
  // The slots are at most half full. While they double, the old and the new
  // array together have six for each entry.
  const size_t bytes =
      entries_ * (8 * entry_words_ + 6 * sizeof(Slot)) + big_bytes_;
  if (bytes > max_bytes_ || entries_ == INT32_MAX) {
    std::fill(slots_.begin(), slots_.end(), Slot());
    big_counts_.clear();
    entries_ = big_bytes_ = 0;
    ++generation_;
  }
  if (2 * (size_t{entries_} + 1) <= slots_.size()) return;
  const size_t wrap = std::max<size_t>(2 * slots_.size(), 64) - 1;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(wrap + 1))) {
    if (slot.entry == 0) continue;
    size_t at = slot.hash & wrap;
    while (slots_[at].entry != 0) at = (at + 1) & wrap;
    slots_[at] = slot;
  }
}

}  // namespace gavotte::dlx::internal
