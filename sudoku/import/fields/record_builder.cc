#include "sudoku/import/fields/record_builder.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/regions.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/variant_words.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/places.h"
#include "sudoku/import/parsing/record_batch.h"
#include "sudoku/import/shapes/cell_lists.h"
#include "sudoku/import/shapes/links.h"
#include "sudoku/import/shapes/shape.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::reading {
namespace {

// Whether a field of that name in our own output is a finding about the puzzle.
// Those are worked out afresh when the output is read again.
bool IsFinding(std::string_view name) {
  return FindField(name) &&
         !IsAmong(name, "id puzzle candidates solution rules meta");
}

bool IsOwnOutput(std::span<const Member> members) {
  const auto is_verdict = [](const Member& member) {
    return member.name == "verdict" && FindVerdict(member.value->text());
  };
  // Other files have an index too, and then often some of these.
  const auto is_ours = [](const Member& member) {
    return FindField(member.name) &&
           !IsAmong(member.name, "rating grade count seconds");
  };
  return std::any_of(members.begin(), members.end(), is_verdict) ||
         (!members.empty() && members[0].name == "index" &&
          std::all_of(members.begin(), members.end(), is_ours));
}

void AppendMeta(std::string_view name, const Value& value, Record& record) {
  if (!record.meta.empty()) record.meta += ',';
  text::AppendJsonString(name, record.meta);
  record.meta += ':';
  value.AppendJson(record.meta);
}

// A link may name its author, and the record around it too. The last one stays.
void DropRepeatedMembers(std::string& meta) {
  const std::string object = "{" + meta + "}";
  JsonTape tape;
  const Value* const members = tape.ParseWhole(object);
  if (members == nullptr) return;
  Record kept;
  for (auto member = members->begin(); member != members->end(); ++member) {
    const auto is_namesake = [&](const Value& other) {
      return other.key() == member->key();
    };
    if (std::none_of(++Value::Iterator(member), members->end(), is_namesake))
      AppendMeta(member->key(), *member, kept);
  }
  meta = std::move(kept.meta);
}

const Value* FindFault(const Value& value) {
  const auto fault = std::find_if(
      value.parts().begin(), value.parts().end(),
      [](const Value& part) { return part.type() == Value::Type::kFault; });
  return fault == value.parts().end() ? nullptr : &*fault;
}

}  // namespace

bool IsFull(const Grid& grid) {
  return std::memchr(grid.data(), 0, grid.size()) == nullptr;
}

void RecordBuilder::Build(std::span<const Member> members, const Plan& plan,
                          const Context& context, Record& record,
                          FieldsUsed& used) {
  members_ = members;
  own_output_ = IsOwnOutput(members);
  puzzle_source_ = plan.puzzle;
  used_.clear();
  if (plan.puzzle != nullptr) used_.push_back(plan.puzzle);
  if (plan.solution != nullptr) used_.push_back(plan.solution);

  ReadPuzzle(plan, record);
  for (const Member& member : members) {
    const Value* const fault =
        &member == plan.puzzle ? nullptr : FindFault(*member.value);
    if (fault != nullptr) record.error = fault->text();
    if (member.role == Role::kCandidates && !record.malformed())
      ReadCandidates(member, record);
  }
  if (!record.malformed() && plan.mask != nullptr) ApplyMask(plan, record);
  ReadRules(context, record, used);
  if (!record.malformed() &&
      (plan.puzzle == nullptr || IsFull(record.puzzle.clues)))
    FindClues(plan, record);
  if (!record.malformed()) ReadSolution(plan, record, used);
  if (!record.malformed() && puzzle_source_ != nullptr)
    NoteField(puzzle_source_->name, used.puzzle);
  KeepOtherFields(plan, context, record);
}

bool RecordBuilder::IsUsed(const Member& member) const {
  return std::find(used_.begin(), used_.end(), &member) != used_.end();
}

// Our own output has findings, and in `meta` what was passed over before.
bool RecordBuilder::IsOurs(const Member& member) const {
  return own_output_ && (member.name == "meta" || IsFinding(member.name));
}

void RecordBuilder::ReadPuzzle(const Plan& plan, Record& record) {
  if (plan.cages != nullptr) return ReadEmptyGrid(plan, record);
  if (plan.puzzle == nullptr) {
    record.error = options_.puzzle_field.empty()
                       ? "no field holds a puzzle in a known form; "
                         "--puzzle-field names one"
                       : absl::StrCat("there is no field ",
                                      text::Quote(options_.puzzle_field));
    return;
  }
  if (plan.rival != nullptr) {
    record.error =
        absl::StrCat("both ", text::Quote(plan.puzzle->name), " and ",
                     text::Quote(plan.rival->name),
                     " could be the puzzle; choose with --puzzle-field");
    return;
  }
  const Value& value = *plan.puzzle->value;
  if (std::array<char, 81> room;
      decoder_.ReadPlainPuzzle(PlainCellsOf(value, room), record)) {
    if (value.size() == 9) record.layout = Layout::kSpacedRows;
    return;
  }
  if (IsSetterPuzzle(value))
    return decoder_.ReadSetterPuzzle(ReadSetterPuzzle(value, options_), record);
  if (IsLink(value.text())) return ReadLink(*plan.puzzle, record);
  decoder_.ReadPuzzle(SplitValue(value, SizeByField()), record);
  if (Record found; record.malformed() &&
                    (value.is_string() || IsChat(value)) &&
                    ReadFromText(*plan.puzzle, found)) {
    record.error = std::move(found.error);
    if (record.malformed()) return;
    decoder_.Adopt(found, record);
    record.has_claim = found.has_claim;
    record.claimed = std::move(found.claimed);
  }
}

void RecordBuilder::ReadLink(const Member& link, Record& record) {
  const std::string_view text = link.value->text();
  const LinkParts parts = SplitLink(text);
  if (parts.grid.empty()) {
    record.error = "the link holds no grid in a form that is read";
    return;
  }
  decoder_.ReadPuzzle(parts.grid, record);
  const bool names_rules = !ReadVariantWords(text).rules.empty() ||
                           (text.find("variant=") != text.npos &&
                            text.find("variant=classic") == text.npos);
  if ((names_rules || parts.is_packed) && !options_.rules) {
    record.error =
        "the link seems to have rules of its own, which are not read; give "
        "them with --rules";
  } else if (!parts.other_grid.empty()) {
    GridDecoder::ReadClaim(parts.other_grid, record);
    if (!record.malformed() &&
        !IsSolution({record.puzzle.rules, Grid(record.claimed.size())},
                    record.claimed))
      record.error =
          "the link has a second grid, which is no solution and is not "
          "understood";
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

// A killer without clues. Some field must show its size.
void RecordBuilder::ReadEmptyGrid(const Plan& plan, Record& record) {
  int size = SizeByField();
  if (size == 0 && plan.solution != nullptr)
    size = SideOf(SplitValue(*plan.solution->value).cells.size());
  RuleReader reader(size, options_);
  reader.Add(*plan.cages);
  record.error = reader.refusal();
  if (size == 0) size = SizeOfCagedGrid(reader.rules().cages);
  if (!record.malformed() && size == 0)
    record.error =
        R"(there are cages but no grid, and they do not show its size; give that in a field "size")";
  if (!record.malformed())
    decoder_.Read(Grid(static_cast<size_t>(size) * size), record);
}

void RecordBuilder::ReadCandidates(const Member& member, Record& record) {
  const Value& value = *member.value;
  if (value.is_string() && !value.text().empty()) {
    used_.push_back(&member);
    return GridDecoder::ReadCandidates(value.text(), record);
  }
  if (!value.is_container() || IsOff(value)) return;
  // A list for each cell is as often a player's notes, which need not be right.
  record.error = RefusalOf(member.name,
                           "candidates are read only as a string with a "
                           "character for each cell and digit");
}

void RecordBuilder::ReadRules(const Context& context, Record& record,
                              FieldsUsed& used) {
  const auto may_be_rule = [&](const Member& member) {
    return RuleReader::MayBeRule(member) && !IsUsed(member) && !IsOurs(member);
  };
  const bool is_replaced = options_.rules || record.malformed();
  for (const Member& member : members_) {
    if (is_replaced && member.name == "rules" && member.role != Role::kIgnored)
      used_.push_back(&member);
  }
  if (is_replaced ||
      (context.rules.empty() &&
       std::none_of(members_.begin(), members_.end(), may_be_rule)))
    return;

  RuleReader reader(record.puzzle.rules.size(), options_);
  if (!record.puzzle.rules.is_classic()) reader.StartFrom(record.puzzle.rules);
  for (auto outer = context.rules.begin(); outer != context.rules.end();
       ++outer) {
    // A field of the same name further in takes its place.
    const auto is_namesake = [&](const Member& inner) {
      return inner.name == outer->name && !IsUsed(inner);
    };
    if (std::none_of(outer + 1, context.rules.end(), is_namesake) &&
        std::none_of(members_.begin(), members_.end(), is_namesake))
      reader.Add(*outer);
  }
  for (const Member& member : members_) {
    if (may_be_rule(member) && (reader.Add(member) || member.name == "rules"))
      used_.push_back(&member);
  }
  reader.Finish();
  record.error = reader.refusal();
  if (record.malformed() || !reader.found_any()) return;
  decoder_.ApplyRules(reader.rules(), record);
  if (record.malformed())
    record.error = RefusalOf(reader.fields().back(), record.error);
  for (const std::string& name : reader.fields()) NoteField(name, used.rules);
}

void RecordBuilder::ReadSolution(const Plan& plan, Record& record,
                                 FieldsUsed& used) {
  const Member* source = record.has_claim ? plan.puzzle : nullptr;
  if (plan.solution != nullptr && plan.solution != plan.puzzle) {
    ReadClaim(*plan.solution->value, record);
    source = plan.solution;
  } else if (plan.puzzle != nullptr && plan.puzzle->value->is_container() &&
             IsCellList(*plan.puzzle->value)) {
    const GridText grid = SplitCellList(
        *plan.puzzle->value, CellPart::kSolution, record.puzzle.rules.size());
    if (!grid.cells.empty()) GridDecoder::ReadClaim(grid, record);
    source = plan.puzzle;
  }
  if (!record.has_claim || source == nullptr) return;

  // Without a name to go by, a jigsaw's regions pass for a full grid. In those,
  // the first cell has a neighbour like itself, which it has in no solution.
  const Grid& claimed = record.claimed;
  const int size = record.puzzle.rules.size();
  if (source->role != Role::kSolution && !claimed.empty() &&
      (claimed[0] == claimed[1] || claimed[0] == claimed[size])) {
    RuleOptions rules = record.puzzle.rules.options();
    const bool has_regions = !rules.regions.empty();
    rules.regions.clear();
    for (const uint8_t label : claimed)
      rules.regions.push_back(record.symbols.symbol(label));
    if (!has_regions && AreJigsawPieces(rules.regions, size)) {
      record.has_claim = false;
      if (!AreBoxes(rules.regions, record.puzzle.rules))
        decoder_.ApplyRules(rules, record);
      return NoteField(source->name, used.rules);
    }
  }
  NoteField(source->name, used.solution);
}

void RecordBuilder::ReadClaim(const Value& value, Record& record) {
  if (std::array<char, 81> room; !PlainCellsOf(value, room).empty())
    return GridDecoder::ReadClaim(PlainCellsOf(value, room), record);
  // A table has these for a missing value.
  if (value.is_null() ||
      IsAmong(value.text(), "NaN nan NA N/A n/a #N/A null NULL"))
    return;
  if (!value.is_container() && value.type() != Value::Type::kCells)
    return GridDecoder::ReadClaim(value.text(), record);
  if (IsGrid(value))
    return GridDecoder::ReadClaim(SplitValue(value, record.puzzle.rules.size()),
                                  record);
  const auto grid = std::find_if(
      value.parts().begin() + 1, value.parts().end(), [&](const Value& part) {
        return ShapeOf(part, decoder_) != Shape::kNone;
      });
  if (grid != value.parts().end()) ReadClaim(*grid, record);
}

void RecordBuilder::KeepOtherFields(const Plan& plan, const Context& context,
                                    Record& record) {
  const bool has_own_meta = !record.meta.empty();
  const Member* id = FindRole(members_, Role::kId);
  if (id == nullptr) id = FindRole(members_, Role::kName);
  for (const Member& member : members_) {
    const Value& value = *member.value;
    if (IsUsed(member) || value.type() == Value::Type::kFault) continue;
    if (&member == id) {
      if (value.is_null()) continue;
      record.id.clear();
      value.AppendJson(record.id);
    } else if (own_output_ && member.name == "reason" &&
               plan.puzzle == nullptr) {
      record.error =
          absl::StrCat("was malformed before: ", text::Absl(value.text()));
    } else if (own_output_ && member.name == "meta" && value.is_object()) {
      for (const Value& inner : value) AppendMeta(inner.key(), inner, record);
    } else if (!own_output_ || !IsFinding(member.name)) {
      AppendMeta(member.name, value, record);
    }
  }
  if (record.id.empty()) record.id = context.id;
  if (has_own_meta) DropRepeatedMembers(record.meta);
}

}  // namespace gavotte::sudoku::reading
