#include "sudoku/dedupe.h"

#include <cstdint>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "sudoku/canonical.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

std::string ClassKey(const Record& record, const Duplicate& form) {
  constexpr size_t kPackedBytes = 41;
  if (!form.exact) {
    // Two cells to a byte, since the keys of all puzzles stay in memory.
    std::string key(kPackedBytes, 0);
    for (size_t cell = 0; cell < form.canonical.size(); ++cell)
      key[cell / 2] = 16 * key[cell / 2] + (form.canonical[cell] & 15);
    return key;
  }
  // Longer than any packed key, so that the two kinds never meet.
  std::string key =
      absl::StrCat(std::string(kPackedBytes + 1, ' '), form.canonical,
                   FormatRules(record.puzzle.rules),
                   record.unread.empty() ? "" : record.meta);
  for (const DigitSet digits : record.puzzle.candidates)
    absl::StrAppend(&key, " ", digits);
  return key;
}

}  // namespace

Duplicate FormToCompare(const Record& record) {
  if (record.malformed()) return {};
  // An unread rule need not have the symmetries of the grid.
  const bool exact = !HasCanonicalForm(record.puzzle) || !record.unread.empty();
  const Grid& clues = record.puzzle.clues;
  return {ToString(exact ? clues : CanonicalForm(clues)), exact};
}

struct CopyFinder::Classes {
  struct Member {
    bool operator==(const Member&) const = default;

    uint64_t number = 0;
    bool in_other_set = false;
  };

  // The first member of the record's class, which may be the record itself.
  Member Join(const Record& record, const Duplicate& form, Member member) {
    if (record.malformed()) return member;
    base::MakeRoomIn(first);
    return first.try_emplace(ClassKey(record, form), member).first->second;
  }

  std::string other_set;
  absl::flat_hash_map<std::string, Member> first;
  uint64_t records = 0;
  uint64_t other_records = 0;
};

CopyFinder::CopyFinder(std::string other_set)
    : classes_(std::make_unique<Classes>()) {
  classes_->other_set = std::move(other_set);
}
CopyFinder::CopyFinder(CopyFinder&&) noexcept = default;
CopyFinder& CopyFinder::operator=(CopyFinder&&) noexcept = default;
CopyFinder::~CopyFinder() = default;

Duplicate CopyFinder::Add(const Record& record, Duplicate form) {
  const Classes::Member own{++classes_->records};
  const Classes::Member first = classes_->Join(record, form, own);
  if (first != own) form.of = first.number;
  if (first.in_other_set) form.in = classes_->other_set;
  return form;
}

void CopyFinder::AddOther(const Record& record, const Duplicate& form) {
  classes_->Join(record, form, {++classes_->other_records, true});
}

}  // namespace gavotte::sudoku
