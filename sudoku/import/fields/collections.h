// The lists and objects that are open while a file is read piece by piece.
//
// Their puzzles are answered before the rest is known. So a rule that comes
// after them, or solutions that cannot be matched with them, are reported as
// errors.

#ifndef SUDOKU_IMPORT_FIELDS_COLLECTIONS_H_
#define SUDOKU_IMPORT_FIELDS_COLLECTIONS_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/import/fields/interpreter.h"

namespace gavotte::sudoku::forms::importer {

// The rule fields of the wrappers so far, with text of their own. Immutable, so
// that other threads can parse records under them.
struct Inheritance {
  Members rules;
  std::vector<std::shared_ptr<const ValueTree>> trees;
};

class Collections {
 public:
  Collections(const ReadOptions& options, Interpreter& interpreter)
      : options_(options), interpreter_(interpreter) {}

  size_t depth() const { return open_.size(); }
  bool in_object() const { return !open_.empty() && open_.back().is_object; }
  // Whether the innermost is a list that has had a puzzle, so that all the rest
  // of it should be puzzles too.
  bool in_list_of_puzzles() const {
    return !open_.empty() && !open_.back().is_object && !open_.back().column &&
           open_.back().yielded;
  }
  // Whether a member of that name may hold puzzles here.
  bool MayHoldPuzzles(std::string_view key) const;
  // Null outside any collection.
  std::shared_ptr<const Inheritance> inheritance() const {
    return open_.empty() ? nullptr : open_.back().inheritance;
  }

  void Enter(std::string_view key, bool is_object);
  void Leave() { open_.pop_back(); }
  // A whole element or member of the innermost. Outside any, it is a whole
  // document.
  void Take(const Value& value, std::string_view key, RecordBatch& out);

 private:
  struct Collection {
    bool is_object = false;
    bool expected = false;  // Every element should be a puzzle.
    bool yielded = false;
    // Set within a member that holds no puzzles, such as "solutions".
    std::optional<Meaning> column;
    std::string name;
    bool refused = false;
    std::shared_ptr<const Inheritance> inheritance;
  };

  void TakeOtherField(const Member& member, RecordBatch& out);
  void TakeColumnEntry(const Value& entry, RecordBatch& out);
  bool IsRule(const Member& member) const;
  void Inherit(const Member& member);

  const ReadOptions& options_;
  Interpreter& interpreter_;
  std::vector<Collection> open_;
  int last_size_ = 9;  // Of a puzzle.
};

// Adds the puzzles of a whole document or line.
void AddDocument(const Value& value, Interpreter& interpreter,
                 RecordBatch& out);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_FIELDS_COLLECTIONS_H_
