// The sections of a book: one for each grade, from easy to hard.

#ifndef SUDOKU_RENDER_SECTIONS_H_
#define SUDOKU_RENDER_SECTIONS_H_

#include <map>
#include <optional>
#include <string>

namespace gavotte::sudoku::rendering {

// A section is known by a key, and they follow in the order of their keys.
class Sections {
 public:
  static constexpr int kUngraded = 1'000'000;

  // That of the record's own grade if that is a word or a small whole number,
  // and else that of `computed`, which is one of our grades.
  int KeyOf(const std::string& own_grade, std::optional<int> computed);
  std::string NameOf(int key) const;

 private:
  std::map<std::string, int> keys_;  // By the name in lower case.
  std::map<int, std::string> names_;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_SECTIONS_H_
