// What a record's `meta` says of its puzzle, under the names that people use.

#ifndef SUDOKU_RENDER_OWN_WORDS_H_
#define SUDOKU_RENDER_OWN_WORDS_H_

#include <string>
#include <vector>

#include "sudoku/record.h"

namespace gavotte::sudoku::rendering {

// All are plain text of one line, and empty if the record does not say.
struct OwnWords {
  std::string title;
  std::string author;
  std::string grade;
  std::vector<std::string> rules;  // Paragraphs, with all the unread prose.
};

OwnWords OwnWordsOf(const Record& record);

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_OWN_WORDS_H_
