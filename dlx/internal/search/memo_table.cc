#include "dlx/internal/search/memo_table.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "dlx/base/memory.h"
#include "dlx/base/random.h"

namespace gavotte::dlx::internal {
namespace {

uint32_t HashKey(std::span<const uint64_t> key) {
  uint64_t hash = 0;
  for (const uint64_t word : key)
    hash = (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15;
  return static_cast<uint32_t>(base::Mix(hash));
}

}  // namespace

std::optional<MemoTable::Value> MemoTable::Find(std::span<const uint64_t> key,
                                                Ticket& ticket) {
  // The slots are at most half full.
  if (2 * (entries_ + 1) > slots_.size()) Grow();
  const uint32_t hash = HashKey(key);
  const size_t wrap = slots_.size() - 1;
  size_t at = hash & wrap;
  for (; slots_[at].entry != 0; at = (at + 1) & wrap) {
    if (slots_[at].hash != hash) continue;
    const uint64_t* const entry = EntryAt(slots_[at].entry);
    if (std::ranges::equal(key, std::span(entry + kHeaderWords, entry[2])))
      return Value{entry[0], std::bit_cast<double>(entry[1])};
  }
  ticket = {Allocate(kHeaderWords + key.size()), generation_};
  slots_[at] = {hash, ticket.entry};
  ++entries_;
  uint64_t* const entry = EntryAt(ticket.entry);
  entry[2] = key.size();
  std::ranges::copy(key, entry + kHeaderWords);
  return std::nullopt;
}

void MemoTable::Store(Ticket ticket, Value value) const {
  if (!IsValid(ticket)) return;
  // A cap keeps the estimate from reaching infinity.
  constexpr double kVast = 1e100;
  uint64_t* const entry = EntryAt(ticket.entry);
  entry[0] = value.word;
  entry[1] = std::bit_cast<uint64_t>(
      value.plain_nodes < kVast ? value.plain_nodes : kVast);
}

size_t MemoTable::Allowance(size_t wanted) {
  // Entries are numbered in 32 bits, which allows about this.
  constexpr size_t kMostBytes = size_t{31} << 30;
  return base::WithinMemoryQuota(std::min(wanted, kMostBytes));
}

void MemoTable::Clear() {
  std::ranges::fill(slots_, Slot());
  chunks_.clear();
  entries_ = words_ = 0;
  ++generation_;
}

// An entry that is longer than a chunk gets a longer chunk to itself.
uint32_t MemoTable::Allocate(size_t words) {
  constexpr size_t kChunkWords = size_t{1} << kChunkBits;
  if (chunks_.empty() || used_in_chunk_ + words > kChunkWords) {
    if (!chunks_.empty())
      words_ += kChunkWords - std::min(kChunkWords, used_in_chunk_);
    chunks_.push_back(std::make_unique_for_overwrite<uint64_t[]>(
        std::max(words, kChunkWords)));
    used_in_chunk_ = 0;
  }
  const size_t entry =
      ((chunks_.size() - 1) << kChunkBits) + used_in_chunk_ + 1;
  used_in_chunk_ += words;
  words_ += words;
  return static_cast<uint32_t>(entry);
}

void MemoTable::Grow() {
  const size_t wrap = std::max<size_t>(2 * slots_.size(), 64) - 1;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(wrap + 1))) {
    if (slot.entry == 0) continue;
    size_t at = slot.hash & wrap;
    while (slots_[at].entry != 0) at = (at + 1) & wrap;
    slots_[at] = slot;
  }
}

}  // namespace gavotte::dlx::internal
