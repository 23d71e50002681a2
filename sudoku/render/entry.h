// A puzzle or an answer, as it waits for its page.

#ifndef SUDOKU_RENDER_ENTRY_H_
#define SUDOKU_RENDER_ENTRY_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/render/picture.h"

namespace gavotte::sudoku::rendering {

// Its texts are plain, and of one line each.
struct Entry {
  // For a spool, and back.
  std::string Pack() const;
  static Entry Unpack(std::string_view packed);

  std::string Name() const;     // Such as "3. Low Tide".
  std::string Caption() const;  // The name with the details.

  uint64_t number = 0;
  std::string title;
  std::string details;  // Such as " · by Setter · hard".
  std::string listing;  // Its line in the contents, if it has one.
  Picture picture;
};

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_ENTRY_H_
