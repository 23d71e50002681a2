#include "dlx/internal/search/parity.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

bool IsExact(ItemBounds item) { return item.primary && item.need == item.room; }

}  // namespace

bool ParitySearch::Fits(const Instance& instance) {
  const auto exact = std::ranges::count_if(instance.items, IsExact);
  return exact > 0 && exact <= tuning::kMostItemsForParity;
}

ParitySearch::ParitySearch(const Instance& instance)
    : instance_(instance), row_of_(instance.num_items(), -1) {
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    if (!IsExact(instance.items[item])) continue;
    row_of_[item] = static_cast<int32_t>(exact_items_.size());
    exact_items_.push_back(item);
  }
  const auto rows = static_cast<int32_t>(exact_items_.size());
  words_ = rows / 64 + 1;
  bits_.resize((rows + 1) * words_);
  odd_sets_.resize(words_);
  for (int32_t row = 0; row < rows; ++row) {
    const uint64_t bit = uint64_t{1} << row % 64;
    Row(row)[row / 64] = bit;
    if (instance.items[exact_items_[row]].need % 2 != 0)
      Row(rows)[row / 64] |= bit;
  }
}

uint64_t ParitySearch::Advance(uint64_t nodes) {
  uint64_t words = 0;
  while (!is_done() && words / tuning::kParityWordsPerNode < nodes)
    words += TakeOption(next_option_++);
  return std::min(nodes, words / tuning::kParityWordsPerNode + 1);
}

// Returns the number of words that it has looked at.
uint64_t ParitySearch::TakeOption(OptionId option) {
  const auto add = [words = words_](const uint64_t* from, uint64_t* to) {
    for (size_t word = 0; word < words; ++word) to[word] ^= from[word];
  };
  const auto is_used = [](uint64_t word) { return word != 0; };
  std::ranges::fill(odd_sets_, 0);
  for (const Entry entry : instance_.option(option)) {
    if (const int32_t row = row_of_[IndexOf(entry.item)]; row >= 0)
      add(Row(row), odd_sets_.data());
  }
  uint64_t work = words_ * (instance_.option(option).size() + 1);
  const auto first = std::ranges::find_if(odd_sets_, is_used);
  if (first == odd_sets_.end()) return work;

  // One of those sets is added to all of them, which leaves itself empty.
  const size_t pivot =
      64 * (first - odd_sets_.begin()) + std::countr_zero(*first);
  const auto last_row = static_cast<int32_t>(exact_items_.size());
  for (int32_t row = 0; row <= last_row; ++row, ++work) {
    if (!Has(row, pivot)) continue;
    add(odd_sets_.data(), Row(row));
    work += words_;
  }
  if (std::none_of(Row(last_row), Row(last_row) + words_, is_used))
    next_option_ = instance_.num_options();
  return work;
}

std::vector<int32_t> ParitySearch::OddItems() const {
  const auto rows = static_cast<int32_t>(exact_items_.size());
  std::vector<int32_t> fewest;
  for (int32_t set = 0; set < rows; ++set) {
    if (!Has(rows, set)) continue;
    std::vector<int32_t> items;
    for (int32_t row = 0; row < rows; ++row) {
      if (Has(row, set)) items.push_back(exact_items_[row]);
    }
    if (fewest.empty() || items.size() < fewest.size())
      fewest = std::move(items);
  }
  return fewest;
}

}  // namespace gavotte::dlx::internal
