#include "sudoku/import/fields/record_builder.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/rule_set.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/import/parsing/record_batch.h"
#include "sudoku/import/shapes/cell_lists.h"
#include "sudoku/import/shapes/grid_values.h"
#include "sudoku/import/shapes/shape.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// That of the grid which the rules cover, if they do. Otherwise 9 if they fit
// in it, except that cages must span it to show that. 0 if it is not known.
int SizeOfDraft(const RuleOptions& options) {
  if (!options.regions.empty()) return SideOf(options.regions.size());
  if (options.box_rows != 0) return options.box_rows * options.box_columns;
  int size = 0;
  size_t cells = 0;
  bool has_cages = false;
  for (const Rule& rule : internal::ListRules(options)) {
    if (!rule.type.ends_with("cages")) continue;
    has_cages = true;
    cells += rule.cells.size();
    for (const auto& [row, column] : rule.cells)
      size = std::max({size, row + 1, column + 1});
  }
  if (has_cages && size == SideOf(cells)) return size;
  return size == 9 || (size < 9 && !options.more.empty()) || !has_cages ? 9 : 0;
}

}  // namespace

void RecordBuilder::Build(std::span<const Member> members, const Plan& plan,
                          const Context& context, Record& record,
                          FieldsUsed& used) {
  members_ = members;
  puzzle_source_ = plan.puzzle;
  reader_.Begin(members, context.rules);
  if (plan.puzzle != nullptr) reader_.Use(*plan.puzzle);
  if (plan.solution != nullptr) reader_.Use(*plan.solution);
  ReadPuzzle(plan, record);
  for (const Member& member : members) {
    if (&member == plan.puzzle) continue;
    const auto parts = member.value->parts();
    const auto fault =
        std::ranges::find(parts, Value::Type::kFault, &Value::type);
    if (fault != parts.end()) record.error = fault->text();
  }
  reader_.ReadCandidates(record);
  if (!record.malformed() && plan.mask != nullptr) ApplyMask(plan, record);
  for (const std::string& name : reader_.ReadRules(record))
    NoteField(name, used.rules);
  if (!record.malformed() &&
      (plan.puzzle == nullptr || IsFull(record.puzzle.clues)))
    FindClues(plan, record);
  if (!record.malformed()) ReadSolution(plan, record, used);
  reader_.Finish(record);
  if (record.id.empty()) record.id = context.id;
  if (!record.malformed() && puzzle_source_ != nullptr)
    NoteField(puzzle_source_->name, used.puzzle);
  if (record.malformed() && members.empty() && plan.puzzle != nullptr) {
    record.source_text = plan.puzzle->value->text();
    if (record.source_text.empty())
      plan.puzzle->value->AppendJson(record.source_text);
  }
}

void RecordBuilder::ReadPuzzle(const Plan& plan, Record& record) {
  if (plan.draft != nullptr) return ReadEmptyGrid(plan, record);
  if (plan.puzzle == nullptr) {
    record.error = options_.puzzle_field.empty()
                       ? "no field holds a puzzle in a known form; "
                         "`puzzle_field` names one"
                       : absl::StrCat("there is no field ",
                                      text::Quote(options_.puzzle_field));
    return;
  }
  if (plan.rival != nullptr) {
    record.error =
        absl::StrCat("both ", text::Quote(plan.puzzle->name), " and ",
                     text::Quote(plan.rival->name),
                     " could be the puzzle; choose with `puzzle_field`");
    return;
  }
  const Value& value = *plan.puzzle->value;
  ReadPuzzleValue(value, IsCellList(value) ? SizeByField() : 0, decoder(),
                  record);
  if (!record.malformed() || IsSetterPuzzle(value) ||
      !(value.is_string() || IsChat(value)))
    return;
  if (Record found; ReadFromText(*plan.puzzle, found)) {
    record.error = std::move(found.error);
    if (record.malformed()) return;
    decoder().Adopt(found, record);
    record.has_claim = found.has_claim;
    record.claimed = std::move(found.claimed);
  }
}

int RecordBuilder::SizeByField() const {
  for (const Member& member : members_) {
    const int size = WholeNumberOf(*member.value).value_or(0);
    if (size >= kMinSize && size <= kMaxSize &&
        IsAmong(StemOf(member.name),
                "size n gridsize boardsize dimension width"))
      return size;
  }
  return 0;
}

// Rules without clues.
void RecordBuilder::ReadEmptyGrid(const Plan& plan, Record& record) {
  int size = SizeByField();
  if (size == 0 && plan.solution != nullptr)
    size = SideOf(SplitValue(*plan.solution->value).cells.size());
  if (decoder().expects_board()) return decoder().ReadOnBoard({}, size, record);
  RuleReader reader(size, options_);
  reader.Add(*plan.draft);
  record.error = reader.refusal();
  if (size == 0) size = SizeOfDraft(reader.rules());
  if (!record.malformed() && size == 0)
    record.error =
        R"(there are cages but no grid, and they do not show its size; give that in a field "size")";
  if (!record.malformed())
    decoder().ReadDigits(Grid(static_cast<size_t>(size) * size), record);
}

void RecordBuilder::ReadSolution(const Plan& plan, Record& record,
                                 FieldsUsed& used) {
  const Member* source = plan.puzzle;
  if (plan.solution != nullptr && plan.solution != plan.puzzle) {
    source = plan.solution;
    if (source->role == Role::kSolution) {
      ReadClaimValue(*source->value, decoder(), record);
    } else if (!ReadSecondGrid(*source->value, decoder(), record)) {
      NoteField(source->name, used.rules);
    }
  } else if (source != nullptr && IsCellList(*source->value)) {
    const GridText grid = SplitCellList(*source->value, CellPart::kSolution,
                                        record.puzzle.rules.size());
    if (!grid.cells.empty()) GridDecoder::ReadClaim(grid, record);
  }
  if (record.has_claim && source != nullptr)
    NoteField(source->name, used.solution);
}

}  // namespace gavotte::sudoku::forms::importer
