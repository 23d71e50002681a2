// Puts the pages of an HTML book in their order, and numbers them.

#ifndef SUDOKU_RENDER_BINDER_H_
#define SUDOKU_RENDER_BINDER_H_

#include <cstddef>
#include <functional>
#include <string_view>

#include "absl/status/status.h"
#include "dlx/base/spool.h"
#include "sudoku/book.h"
#include "sudoku/render/sections.h"

namespace gavotte::sudoku::rendering {

// Packed entries, under the keys of their sections.
struct Manuscript {
  Sections sections;
  base::Spool puzzles;
  base::Spool answers;  // One for each puzzle, or none.
  size_t count = 0;     // Of the puzzles.
};

// Every entry must fit the page.
absl::Status BindBook(const Manuscript& manuscript, const BookOptions& options,
                      const std::function<bool(std::string_view)>& write);

}  // namespace gavotte::sudoku::rendering

#endif  // SUDOKU_RENDER_BINDER_H_
