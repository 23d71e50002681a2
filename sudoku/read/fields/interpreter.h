// Finds the puzzles in a JSON value that is at hand as a whole.

#ifndef SUDOKU_READ_FIELDS_INTERPRETER_H_
#define SUDOKU_READ_FIELDS_INTERPRETER_H_

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/read/fields/roles.h"
#include "sudoku/read/grid/grid_decoder.h"
#include "sudoku/read/record_batch.h"
#include "sudoku/read/syntax/json_tape.h"

namespace gavotte::sudoku::reading {

// What a value takes over from those around it.
struct JsonContext {
  std::string_view key;    // Its name, as written, if it is a member.
  std::string_view id;     // JSON, for a puzzle with none of its own.
  std::string_view rules;  // Likewise.
  bool in_list = false;
};

class JsonRecords {
 public:
  // `line_of` gives the line of a place in the text, for places in order.
  JsonRecords(const ReadOptions& options,
              std::function<uint64_t(const char*)> line_of)
      : options_(options), decoder_(options), line_of_(std::move(line_of)) {}

  // Adds a record for each puzzle in `value`, and returns whether there was
  // one.
  bool Add(const JsonValue& value, const JsonContext& context,
           RecordBatch& out);

  // The same where there must be a puzzle: without one, the value is malformed.
  void AddExpected(const JsonValue& value, const JsonContext& context,
                   RecordBatch& out);

  // Whether a value, which may be cut short, has puzzles within it and is not
  // itself the record of one.
  bool IsCollection(const JsonValue& value);

 private:
  struct Member {
    const JsonValue* value;
    std::string_view name;
    Role role;
  };
  using Members = std::vector<Member>;

  // Which members make a record. With no puzzle, they make none.
  struct Plan {
    const Member* puzzle = nullptr;
    const Member* solution = nullptr;
    const Member* rival = nullptr;  // Could be the puzzle just as well.
  };

  static const Member* FindRole(const Members& members, Role role);
  static bool MayHoldPuzzles(Role role) {
    return role == Role::kOther || role == Role::kGrid || role == Role::kPuzzle;
  }

  void ListMembers(const JsonValue& object, Members& members) const;
  bool IsGridField(const Member& member) const;
  bool HoldsPuzzle(const JsonValue& value);
  bool IsColumn(const JsonValue& value);
  Plan PlanRecord(const Members& members, const JsonContext& context);
  Plan PlanByContent(const Members& members, const JsonContext& context);
  bool AddObject(const JsonValue& object, const JsonContext& context,
                 RecordBatch& out);
  bool AddColumns(const Members& members, const JsonContext& context,
                  RecordBatch& out);
  bool AddRows(const Members& members, const JsonContext& context,
               RecordBatch& out);
  bool AddMembers(const Members& members, JsonContext context,
                  RecordBatch& out);
  void AddRecord(const Members& members, const Plan& plan, const char* place,
                 const JsonContext& context, RecordBatch& out);
  void ReadOtherFields(const Members& members, const Plan& plan,
                       Record& record);
  void ReadClaim(const JsonValue& value, Record& record);
  void ReadRules(std::string_view json, Record& record);

  const ReadOptions& options_;
  GridDecoder decoder_;
  std::function<uint64_t(const char*)> line_of_;
  Members members_;
  std::deque<std::string> storage_;
  std::string last_rules_json_;
  absl::StatusOr<RuleOptions> last_rules_;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_READ_FIELDS_INTERPRETER_H_
