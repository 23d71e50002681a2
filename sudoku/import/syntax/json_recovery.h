// Finds where the next record begins after a damaged one.

#ifndef SUDOKU_IMPORT_SYNTAX_JSON_RECOVERY_H_
#define SUDOKU_IMPORT_SYNTAX_JSON_RECOVERY_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace gavotte::sudoku::forms::importer {

// Matching brackets would not do: one lost quote or bracket would swallow the
// rest of the file. So it also stops at what can only be the start of a
// sibling.
class JsonRecovery {
 public:
  // `damaged` begins with the bad value. In JSON Lines, its line is the record.
  JsonRecovery(std::string_view damaged, bool by_line);

  // Returns how many bytes to skip. The first call must get `damaged`.
  size_t Skip(std::string_view bytes, bool may_go_on);
  bool done() const { return done_; }

 private:
  bool StartsSibling(std::string_view rest) const;
  void Track(char c);

  bool by_line_;
  char opener_;
  size_t opening_brackets_;  // 2 for "[[5, 3".
  std::string open_;         // The outermost brackets that are open,
  size_t deeper_ = 0;        // and how many there are within those.
  char last_ = 0;            // The last two characters other than spaces.
  char before_last_ = 0;
  bool new_line_ = false;
  bool in_string_ = false;
  bool escaped_ = false;
  bool done_ = false;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_JSON_RECOVERY_H_
