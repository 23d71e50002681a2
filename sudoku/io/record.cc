#include "sudoku/io/record.h"

#include "dlx/base/text.h"

namespace gavotte::sudoku::io {

void Record::AddMeta(std::string_view name, std::string_view json) {
  if (!meta.empty()) meta += ',';
  text::AppendJsonString(name, meta);
  meta += ':';
  meta += json;
}

}  // namespace gavotte::sudoku::io
