// Finds the records in a value that is at hand as a whole: at any depth, in
// lists, under keys, or in the columns of a table.

#ifndef SUDOKU_IMPORT_FIELDS_INTERPRETER_H_
#define SUDOKU_IMPORT_FIELDS_INTERPRETER_H_

#include <string>
#include <string_view>

#include "sudoku/import/fields/planner.h"
#include "sudoku/import/fields/record_builder.h"
#include "sudoku/import/parsing/record_batch.h"

namespace gavotte::sudoku::forms::importer {

// The fields of a wrapper that its records inherit, since they may bear on the
// verdict.
bool IsInherited(const Member& member);

// A key such as "diagonal" above puzzles is their rule. Adds that to `rules`.
void InheritFromKey(const Member& member, Members& rules);

// The refusal of solutions that cannot be matched with their puzzles.
std::string RefuseSolutions(std::string_view field);

class Interpreter {
 public:
  // In XML a name only says what kind of thing an element is, so it is never an
  // id.
  enum class Keys : uint8_t { kMayBeIds, kAreNoIds };

  explicit Interpreter(const ReadOptions& options, Keys keys = Keys::kMayBeIds);

  // Adds a record for each puzzle in `value`, and returns whether there was
  // one. `key` is its name in its parent.
  bool Add(const Value& value, std::string_view key, Context context,
           RecordBatch& out);

  // The same where there must be a puzzle: without one, the value is malformed.
  void AddExpected(const Value& value, const Context& context,
                   RecordBatch& out);

  // Whether a value, which may be cut short, has puzzles within it and is not
  // itself the record of one.
  bool IsCollection(const Value& value);

  Planner& planner() { return planner_; }

 private:
  bool AddObject(const Value& object, const Context& context, RecordBatch& out);
  bool AddMembers(const Members& members, Context context, RecordBatch& out);
  bool IsNoPuzzle(const Member& grid);
  void AddOuterFields(const Members& members, size_t first, RecordBatch& out);
  bool MatchSolutions(const Value& solutions, std::span<Record> records);
  void AddRecord(std::span<const Member> members, const Plan& plan,
                 uint64_t line, const Context& context, RecordBatch& out);

  // These are in tables.cc.
  bool IsColumn(const Value& value);
  bool AddColumns(const Members& members, const Context& context,
                  RecordBatch& out);
  bool AddRows(const Members& members, const Context& context,
               RecordBatch& out);

  const ReadOptions& options_;
  Keys keys_;
  RecordBuilder builder_;
  Planner planner_;
  Members members_;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_FIELDS_INTERPRETER_H_
