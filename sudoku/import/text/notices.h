// The lines of a text file that may bear on the puzzles near them: a rule, a
// title that names a variant, a list of cells.
//
// Text does not show which puzzles such a line is meant for, so it holds for
// all that follow.

#ifndef SUDOKU_IMPORT_TEXT_NOTICES_H_
#define SUDOKU_IMPORT_TEXT_NOTICES_H_

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sudoku/forms/rules/leftovers.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms::importer {

class Notices {
 public:
  explicit Notices(const ReadOptions& options) : options_(&options) {}

  bool empty() const { return notices_.empty(); }

  // These return whether the line is a notice. `size` is that of the puzzles.
  bool AddField(std::string_view name, const Value& value, int size);
  bool AddTitle(std::string_view title);
  void AddRefusal(std::string_view field, std::string_view cause);

  // At a line such as "[[puzzle]]". What stood above the first is for all.
  void BeginSection();

  void ApplyTo(Record& record) const;

 private:
  struct Notice {
    std::string field;
    // A title is weighed against each puzzle's own rules.
    std::string title;
    std::string refusal;
  };
  // The latest of each name and weight.
  using Table = std::map<std::pair<std::string, Objection::Weight>, Notice>;

  const ReadOptions* options_;
  Table notices_;
  std::optional<Table> common_;
};

// For words that belong to one record. `--ignore-field` knows them as `field`.
void WeighTitle(std::string_view field, std::string_view title,
                const ReadOptions& options, Record& record);

// Whether a line such as "variant: diagonal" or "twins = [[0, 0], [0, 1]]" may
// hold a rule for puzzles of that size.
bool MayHoldRule(std::string_view name, const Value& value, int size,
                 const ReadOptions& options);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_TEXT_NOTICES_H_
