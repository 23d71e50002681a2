#include "sudoku/forms/records/record_reader.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/forms/rules/leftovers.h"
#include "sudoku/forms/rules/rule_reader.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace forms {
namespace {

// Whether a field of that name in our own output is a finding about the puzzle.
// Those are worked out afresh when the output is read again.
bool IsFinding(std::string_view name) {
  return FindField(name) &&
         !IsAmong(name, "id puzzle candidates solution rules meta");
}

bool IsUnreadField(const Member& member) {
  return member.name == "unread" &&
         (member.value->is_object() || member.value->text().starts_with('{'));
}

bool IsOwnOutput(std::span<const Member> members) {
  const auto shows_it = [](const Member& member) {
    return (member.name == "verdict" && FindVerdict(member.value->text())) ||
           IsUnreadField(member);
  };
  // Other files have an index too, and then often some of these.
  const auto is_ours = [](const Member& member) {
    return FindField(member.name) &&
           !IsAmong(member.name, "rating grade count seconds");
  };
  return std::ranges::any_of(members, shows_it) ||
         (!members.empty() && members[0].name == "index" &&
          std::ranges::all_of(members, is_ours));
}

// A link may name its author, and the record around it too. The last one stays.
void DropRepeatedMembers(std::string& meta) {
  JsonTape tape;
  const Value& members = tape.ParseMembers(meta);
  if (members.size() < 2) return;
  meta.clear();
  for (auto member = members.begin(); member != members.end(); ++member) {
    if (std::ranges::find(std::next(member), members.end(), member->key(),
                          &Value::key) == members.end())
      AppendMember(member->key(), *member, meta);
  }
}

}  // namespace

std::string_view TakeAppendix(std::string_view& text) {
  const size_t brace = text.find("{\"");
  if (brace == text.npos || !text.substr(0, brace).ends_with(kAppendixLead) ||
      text.substr(brace + 2).starts_with('"'))
    return {};
  const std::string_view json = text.substr(brace);
  text = text::Trim(text.substr(0, brace - kAppendixLead.size()));
  return json;
}

void RecordReader::Read(const GridSource& source, Record& record) {
  if (const auto* digits = std::get_if<std::span<const uint8_t>>(&source))
    return decoder_.ReadDigits(*digits, record);
  if (const auto* other = std::get_if<const Record*>(&source)) {
    record = **other;
    if (!record.malformed()) decoder_.Adopt(**other, record);
    return;
  }
  std::string_view grid = std::get<std::string_view>(source);
  if (decoder_.ReadPlainPuzzle(grid, record)) return;
  const std::string_view appendix = TakeAppendix(grid);
  ExpectBoardIn(appendix);
  decoder_.ReadPuzzle(grid, record);
  if (!appendix.empty()) ReadAppendix(appendix, record);
}

bool RecordReader::ExpectBoardIn(std::string_view json) {
  BoardShape shape;
  JsonTape tape;
  if (const Value* const object =
          json.empty() ? nullptr : tape.ParseWhole(json)) {
    for (const Value& value : *object) {
      if (!IsIgnored(value.key(), options_))
        NoteBoard({RuleMeaningOf(value.key()), &value, value.key()}, shape);
    }
  }
  decoder_.ExpectBoard(std::move(shape));
  return decoder_.expects_board();
}

void RecordReader::ReadAppendix(std::string_view json, Record& record) {
  decoder_.ExpectBoard({});
  if (record.malformed()) return;
  JsonTape tape;
  const Value* const object = tape.ParseWhole(json);
  if (object == nullptr) {
    record.error = absl::StrCat("invalid JSON after the grid: ", tape.error());
    return;
  }
  Members members;
  for (const Value& value : *object) {
    const std::string_view name = value.key();
    if (name == "solution" && value.is_string() && !IsIgnored(name, options_)) {
      GridDecoder::ReadClaim(value.text(), record);
      continue;
    }
    members.push_back({IsIgnored(name, options_) ? Meaning{Role::kIgnored}
                       : name == "id"            ? Meaning{Role::kId}
                       : name == "candidates"    ? Meaning{Role::kCandidates}
                                                 : RuleMeaningOf(name),
                       &value, name});
  }
  Begin(members);
  ReadCandidates(record);
  ReadRules(record);
  Finish(record);
}

void RecordReader::Begin(std::span<const Member> members,
                         std::span<const Member> outer) {
  members_ = members;
  outer_ = outer;
  own_output_ = IsOwnOutput(members);
  used_.clear();
  understood_.clear();
  if (outer.empty() && std::ranges::none_of(members, MayGiveBoard)) return;
  BoardShape shape;
  for (const Member& member : outer) {
    if (!IsOverridden(member)) NoteBoard(member, shape);
  }
  for (const Member& member : members) NoteBoard(member, shape);
  decoder_.ExpectBoard(std::move(shape));
}

bool RecordReader::IsUsed(const Member& member) const {
  return std::ranges::find(used_, &member) != used_.end();
}

// Our own output has findings, and in `meta` what was passed over before.
bool RecordReader::IsOurs(const Member& member) const {
  return own_output_ && (member.name == "meta" || IsFinding(member.name));
}

bool RecordReader::IsOpen(const Member& member) const {
  return !IsUsed(member) && member.role != Role::kIgnored &&
         member.role != Role::kId && !IsOurs(member);
}

// A field of the same name further in takes its place.
bool RecordReader::IsOverridden(const Member& outer) const {
  const auto is_namesake = [&](const Member& inner) {
    return inner.name == outer.name && inner.role != Role::kPuzzle;
  };
  return outer.rule != RuleName::kNone &&
         (std::ranges::any_of(outer_.subspan(&outer - outer_.data() + 1),
                              is_namesake) ||
          std::ranges::any_of(members_, is_namesake));
}

void RecordReader::ReadCandidates(Record& record) {
  const Member* const member = FindRole(members_, Role::kCandidates);
  if (member == nullptr || record.malformed()) return;
  const Value& value = *member->value;
  if (value.is_string() && !value.text().empty()) {
    Use(*member);
    GridDecoder::ReadCandidates(value.text(), record);
  } else if (value.is_container() && !IsOff(value)) {
    // A list for each cell is as often a player's notes, which need not be
    // right.
    record.error = RefusalOf(member->name,
                             "candidates are read only as a string with a "
                             "character for each cell and digit");
  }
}

std::vector<std::string> RecordReader::ReadRules(Record& record) {
  const auto may_be_rule = [&](const Member& member) {
    return RuleReader::MayBeRule(member) && IsOpen(member);
  };
  if (outer_.empty() && std::ranges::none_of(members_, may_be_rule)) return {};
  const auto own = std::ranges::find(members_, "rules", &Member::name);
  const bool has_own = own != members_.end() && may_be_rule(*own);
  const Board& board = record.puzzle.rules.board();
  RuleReader reader(
      board.num_rows() == board.num_columns() ? board.num_rows() : 0, options_);
  if (!options_.rules && !record.malformed()) {
    if (decoder_.IsBare(record)) {
      reader.StartFrom({.board = board.shape()});
    } else if (!record.puzzle.rules.is_classic()) {
      reader.StartFrom(record.puzzle.rules.options());
    }
    for (const Member& member : outer_) {
      if (!IsOverridden(member)) reader.Add(member);
    }
    for (const Member& member : members_) {
      if (may_be_rule(member) && reader.Add(member)) Use(member);
    }
    reader.Finish();
    record.error = reader.refusal();
  }
  if (has_own) Use(*own);
  understood_ = reader.understood();
  if (!record.malformed() && reader.fields().empty() && decoder_.IsBare(record))
    decoder_.ApplyRules(reader.rules(), record);
  if (record.malformed() || reader.fields().empty()) return {};
  decoder_.ApplyRules(reader.rules(), record);
  if (!record.malformed()) return reader.fields();
  record.error = RefusalOf(reader.fields().back(), record.error);
  return {};
}

void RecordReader::JudgeLeftovers(Record& record) const {
  const Leftovers leftovers(options_, &record, understood_);
  for (const Member& member : outer_) {
    const Objection objection =
        IsOverridden(member) ? Objection()
                             : leftovers.ToField(member.name, *member.value);
    if (objection) AppendMember(member.name, *member.value, record.meta);
    Raise(objection, member.name, record);
  }
  for (const Member& member : members_) {
    if (record.malformed() || !IsOpen(member) ||
        member.role == Role::kSolution ||
        IsCurrentGrid(member.name, *member.value))
      continue;
    // With `--fields`, a finding may stand without the signs of our own output.
    const Objection objection = leftovers.ToField(member.name, *member.value);
    if (objection && !IsFinding(member.name))
      Raise(objection, member.name, record);
  }
}

void RecordReader::KeepOwnField(const Member& member, Record& record) const {
  JsonTape tape;
  const Value& value = member.name == "meta" || member.name == "unread"
                           ? tape.Unpack(*member.value)
                           : *member.value;
  if (IsUnreadField(member)) {
    if (!value.is_object())
      record.error = RefusalOf(member.name, "it is no JSON object");
    ReadUnread(value, record.unread);
    DropWaived(options_, record.unread);
  } else if (member.name == "meta" && value.is_object()) {
    for (const Value& inner : value)
      AppendMember(inner.key(), inner, record.meta);
  } else if (member.name == "meta") {
    AppendMember(member.name, value, record.meta);
  } else if (record.malformed() &&
             FindRole(members_, Role::kPuzzle) == nullptr) {
    if (member.name == "source_text") record.source_text = value.text();
    if (member.name == "reason")
      record.error =
          absl::StrCat("was malformed before: ", text::Absl(value.text()));
  }
}

void RecordReader::Finish(Record& record) {
  if (decoder_.expects_board()) decoder_.ExpectBoard({});
  if (!record.malformed()) JudgeLeftovers(record);
  const bool has_meta = !record.meta.empty();
  const Member* id = FindRole(members_, Role::kId);
  if (id == nullptr) id = FindRole(members_, Role::kName);
  for (const Member& member : members_) {
    const Value& value = *member.value;
    if (IsUsed(member) || value.type() == Value::Type::kFault) continue;
    if (&member == id) {
      if (value.is_null()) continue;
      record.id.clear();
      value.AppendJson(record.id);
    } else if (IsOurs(member) && member.role != Role::kIgnored) {
      KeepOwnField(member, record);
    } else {
      AppendMember(member.name, value, record.meta);
    }
  }
  if (has_meta) DropRepeatedMembers(record.meta);
  if (!record.malformed() || !record.source_text.empty() || members_.empty())
    return;
  std::string fields;
  for (const Member& member : members_)
    AppendMember(member.name, *member.value, fields);
  record.source_text = absl::StrCat("{", fields, "}");
}

}  // namespace forms

Record ReadGrid(const GridSource& source, const ReadOptions& options) {
  Record record;
  forms::RecordReader(options).Read(source, record);
  return record;
}

}  // namespace gavotte::sudoku
