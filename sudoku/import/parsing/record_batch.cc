#include "sudoku/import/parsing/record_batch.h"

#include <algorithm>
#include <utility>

namespace gavotte::sudoku::forms::importer {

void NoteField(std::string_view name, std::vector<std::string>& names) {
  constexpr size_t kMostNames = 4;
  if (!names.empty() && names[0] == name) return;
  const auto place = std::lower_bound(names.begin(), names.end(), name);
  if (name.empty() || (place != names.end() && *place == name) ||
      static_cast<size_t>(place - names.begin()) == kMostNames)
    return;
  names.emplace(place, name);
  names.resize(std::min(names.size(), kMostNames));
}

void RecordBatch::Remove(size_t position) {
  const std::span<Record> later = records().subspan(position);
  std::rotate(later.begin(), later.begin() + 1, later.end());
  --size_;
}

void RecordBatch::Defer(const std::shared_ptr<const PieceParser>& parser,
                        std::string_view text, uint64_t line, size_t count) {
  if (!has_deferred()) {
    piece_parser_ = parser;
    piece_.clear();
    piece_line_ = line;
  }
  GAVOTTE_ASSERT(piece_parser_ == parser);
  piece_ += text;
  deferred_ += count;
}

void RecordBatch::ParseDeferred() {
  deferred_ = 0;
  if (const auto parser = std::exchange(piece_parser_, nullptr))
    (*parser)(piece_, piece_line_, *this);
}

}  // namespace gavotte::sudoku::forms::importer
