// Judges what is left of a record once its puzzle and rules have been read.
//
// The shape of a value decides, whatever its name. One that lists cells, or has
// an entry for each, may be a rule, and refuses the record. So does a title
// that names a variant. Other text with a cell or a variant in it is unread
// prose. The rest is harmless.

#ifndef SUDOKU_FORMS_RULES_LEFTOVERS_H_
#define SUDOKU_FORMS_RULES_LEFTOVERS_H_

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/values/value.h"
#include "sudoku/read.h"
#include "sudoku/record.h"

namespace gavotte::sudoku::forms {

struct Objection {
  enum class Weight : uint8_t { kNone, kProse, kRefusal };

  explicit operator bool() const { return weight != Weight::kNone; }

  Weight weight = Weight::kNone;
  std::string cause;  // Of a refusal.
  // Whether a field such as "techniques" or "stats" would explain it.
  bool is_doubtful = false;
};

// Makes a sound record malformed, or notes the field as unread.
void Raise(const Objection& objection, std::string_view field, Record& record);

class Leftovers {
 public:
  // Without a record, it objects to whatever might matter to some puzzle. The
  // values in `understood` are passed over. All must outlive it.
  explicit Leftovers(const ReadOptions& options, const Record* record = nullptr,
                     std::span<const Value* const> understood = {})
      : options_(options), record_(record), understood_(understood) {}

  Objection ToField(std::string_view name, const Value& value) const;
  Objection ToTitle(std::string_view title) const;

 private:
  // `in_list` says that the value is, or is within, one of several alike.
  Objection ToValue(const Value& value, bool in_list) const;
  Objection ToText(std::string_view text, bool is_title) const;
  bool IsPlainlyIdle(std::string_view text) const;
  Objection ToGrid(const Cells& cells) const;
  bool HasEntryForEachCell(const Value& value, Cells& cells) const;
  bool ListsCells(const Value& value) const;
  bool MayBeCells(const Value& value) const;
  // The longer side of the board.
  int size() const {
    if (record_ == nullptr) return kMaxSize;
    const Board& board = record_->puzzle.rules.board();
    return std::max(board.num_rows(), board.num_columns());
  }

  const ReadOptions& options_;
  const Record* record_;
  std::span<const Value* const> understood_;
};

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_LEFTOVERS_H_
