#include "sudoku/record.h"

#include "sudoku/forms/values/json_tape.h"

namespace gavotte::sudoku {

std::string Record::IdText() const { return forms::PlainText(id); }

}  // namespace gavotte::sudoku
