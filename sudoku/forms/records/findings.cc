#include "sudoku/forms/records/findings.h"

#include <span>
#include <vector>

#include "sudoku/forms/values/json_text.h"
#include "sudoku/human/position.h"

namespace gavotte::sudoku::forms {
namespace {

using text::JsonString;

std::string CellsAsJson(std::span<const Cell> cells, const Record& record) {
  return JsonArray(cells, [&](Cell cell) {
    return JsonString(record.puzzle.rules.CellName(cell));
  });
}

std::string BooleanAsJson(bool value) { return value ? "true" : "false"; }

std::string StepAsJson(const Step& step, const Record& record) {
  const Rules& rules = record.puzzle.rules;
  const auto digit = [&](int value) {
    return JsonString(record.symbols.symbol(value));
  };
  const auto house = [&](int index) {
    return JsonString(rules.houses()[index].Name());
  };
  const auto members_of = [&](Candidate value) {
    return JsonMembers{{"cell", JsonString(rules.CellName(value.cell))},
                       {"digit", digit(value.digit)}};
  };
  const auto candidate = [&](Candidate value) {
    return JsonObject(members_of(value));
  };
  const auto link = [&](const Link& value) {
    JsonMembers members = members_of(value.candidate);
    members.emplace_back("holds", BooleanAsJson(value.holds));
    members.emplace_back("because", JsonArray(value.because));
    if (value.house >= 0) members.emplace_back("house", house(value.house));
    return JsonObject(members);
  };
  JsonMembers members = {
      {"technique", JsonString(TechniqueName(step.technique))},
      {"name", JsonString(StepName(step))},
      {"rating", FormatRating(step.rating)},
      {"place", JsonArray(step.place, candidate)},
      {"eliminate", JsonArray(step.eliminate, candidate)},
      {"text", JsonString(Describe(step, rules, record.symbols))}};
  const auto add = [&members](const char* key, std::string list) {
    if (list != "[]") members.emplace_back(key, std::move(list));
  };
  add("digits", JsonArray(human::DigitsIn(step.digits), digit));
  add("cells", CellsAsJson(step.cells, record));
  add("other_cells", CellsAsJson(step.other_cells, record));
  add("houses", JsonArray(step.houses, house));
  add("other_houses", JsonArray(step.other_houses, house));
  add("chains", JsonArray(step.chains, [&](const Chain& chain) {
        return JsonArray(chain, link);
      }));
  if (AssumesUniqueness(step.technique)) add("assumes_uniqueness", "true");
  return JsonObject(members);
}

std::string ChangesAsJson(const std::vector<Change>& changes,
                          const Record& record) {
  return JsonArray(changes, [&](const Change& value) {
    return JsonObject(
        {{"cell", JsonString(record.puzzle.rules.CellName(value.cell))},
         {"from", JsonString(record.symbols.symbol(value.from))},
         {"to", JsonString(record.symbols.symbol(value.to))}});
  });
}

std::string FixAsJson(const Fix& fix, const Record& record) {
  JsonMembers members = {
      {"changes", ChangesAsJson(ChangesOf(record.puzzle, fix), record)},
      {"puzzle", JsonString(record.symbols.Format(fix.clues))}};
  if (!record.puzzle.candidates.empty())
    members.emplace_back("candidates",
                         JsonString(FormatCandidates(
                             {Mend(record.puzzle, fix), record.symbols})));
  return JsonObject(members);
}

std::string DifficultyField(Field field, const Difficulty& difficulty) {
  if (field == Field::kRating) return FormatRating(difficulty.rating);
  if (field == Field::kGrade)
    return JsonString(GradeName(GradeOf(difficulty.rating)));
  if (field == Field::kHardest && difficulty.hardest)
    return JsonString(TechniqueName(*difficulty.hardest));
  if (field == Field::kLowerBound && difficulty.lower_bound) return "true";
  if (field == Field::kTechniques)
    return JsonArray(difficulty.used.Names(), JsonString);
  return "";
}

std::string DiagnosisField(Field field, const Report& report) {
  const Diagnosis& diagnosis = *report.diagnosis;
  const bool ambiguous = report.result.verdict == Verdict::kMultiple;
  if (report.changes != nullptr && field != Field::kProved) return "";
  if (field == Field::kOpenCells && ambiguous)
    return CellsAsJson(diagnosis.open_cells, report.record);
  if (field == Field::kConflict && !ambiguous)
    return CellsAsJson(diagnosis.conflict, report.record);
  if (field == Field::kConflictRules && !diagnosis.conflict_rules.empty())
    return FormatRules(diagnosis.conflict_rules);
  if (field == Field::kFixes)
    return JsonArray(diagnosis.fixes, [&](const Fix& fix) {
      return FixAsJson(fix, report.record);
    });
  if (field == Field::kProved) return BooleanAsJson(diagnosis.proved);
  return "";
}

std::string RedundancyField(Field field, const Report& report) {
  if (field == Field::kRedundant)
    return CellsAsJson(report.redundancy->cells, report.record);
  if (field == Field::kProved && !report.redundancy->proved) return "false";
  return "";
}

}  // namespace

std::string FindingAsJson(Field field, const Report& report) {
  if (field == Field::kSteps && report.steps != nullptr)
    return JsonArray(*report.steps, [&](const Step& step) {
      return StepAsJson(step, report.record);
    });
  if (field == Field::kChanges && report.changes != nullptr)
    return ChangesAsJson(*report.changes, report.record);
  std::string json;
  if (report.difficulty != nullptr)
    json = DifficultyField(field, *report.difficulty);
  if (json.empty() && report.diagnosis != nullptr)
    json = DiagnosisField(field, report);
  if (json.empty() && report.redundancy != nullptr)
    json = RedundancyField(field, report);
  return json;
}

}  // namespace gavotte::sudoku::forms
