// Finds the puzzles that are copies of earlier ones. Classic 9x9 grids are
// compared by their canonical forms, and all others cell by cell.

#ifndef SUDOKU_DEDUPE_H_
#define SUDOKU_DEDUPE_H_

#include <memory>
#include <string>

#include "sudoku/record.h"
#include "sudoku/report.h"

namespace gavotte::sudoku {

// The form in which a record is compared, with `of` still 0. This is most of
// the work, and any thread may do it. A malformed record has no form.
Duplicate FormToCompare(const Record& record);

// It keeps about 150 bytes for each distinct puzzle.
class CopyFinder {
 public:
  // `other_set` is the name that a `Duplicate` gives in `in`, for as long as
  // the finder lives.
  explicit CopyFinder(std::string other_set = "the other set");
  CopyFinder(CopyFinder&& other) noexcept;
  CopyFinder& operator=(CopyFinder&& other) noexcept;
  ~CopyFinder();

  // Compares a record with all before it. They are numbered from 1 as they
  // come, the malformed ones too.
  Duplicate Add(const Record& record) {
    return Add(record, FormToCompare(record));
  }
  Duplicate Add(const Record& record, Duplicate form);

  // The same for the records of another set, which come first and have numbers
  // of their own.
  void AddOther(const Record& record) {
    AddOther(record, FormToCompare(record));
  }
  void AddOther(const Record& record, const Duplicate& form);

 private:
  struct Classes;
  std::unique_ptr<Classes> classes_;
};

}  // namespace gavotte::sudoku

#endif  // SUDOKU_DEDUPE_H_
