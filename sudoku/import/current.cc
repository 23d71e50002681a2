// A player's grid stays in `meta`, and is read only for a hint.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/import/shapes/grid_values.h"
#include "sudoku/read.h"

namespace gavotte::sudoku {

absl::StatusOr<Grid> ReadCurrent(const Record& record) {
  forms::JsonTape tape;
  forms::JsonTape inner;
  const forms::Value& meta = tape.ParseMembers(record.meta);
  const auto field = std::ranges::find_if(meta, [](const forms::Value& value) {
    // An empty cell of a table is a game that has not begun.
    return forms::IsCurrentGrid(value.key(), value) &&
           (value.is_container() || !text::Trim(value.text()).empty());
  });
  if (field == meta.end()) return record.puzzle.clues;
  const Rules& rules = record.puzzle.rules;
  const ReadOptions options{.symbols = record.symbols};
  forms::GridDecoder decoder(options);
  decoder.ExpectBoard(rules.options().board);
  Record played;
  forms::importer::ReadPuzzleValue(inner.Unpack(*field), rules.size(), decoder,
                                   played);
  if (!played.malformed() &&
      played.puzzle.clues.size() != record.puzzle.clues.size())
    played.error =
        absl::StrCat("it has ", played.puzzle.clues.size(),
                     " cells, and the puzzle ", record.puzzle.clues.size());
  if (!played.malformed()) return played.puzzle.clues;
  return absl::InvalidArgumentError(
      absl::StrCat("the field ", text::Quote(field->key()),
                   " is no grid of this puzzle: ", played.error));
}

}  // namespace gavotte::sudoku
