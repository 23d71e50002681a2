#include "sudoku/forms/records/findings.h"

#include <span>
#include <vector>

#include "sudoku/human/position.h"

namespace gavotte::sudoku::writing {
namespace {

using text::Json;

template <typename Range, typename Convert>
Json ArrayOf(const Range& values, Convert convert) {
  Json array = Json::array();
  for (const auto& value : values) array.push_back(convert(value));
  return array;
}

Json CellsAsJson(std::span<const Cell> cells, const Record& record) {
  return ArrayOf(cells,
                 [&](Cell cell) { return record.puzzle.rules.CellName(cell); });
}

Json RatingAsJson(Rating rating) { return rating / 10.0; }

Json StepAsJson(const Step& step, const Record& record) {
  const Rules& rules = record.puzzle.rules;
  const auto digit = [&](int value) { return record.symbols.symbol(value); };
  const auto house = [&](int index) { return rules.houses()[index].Name(); };
  const auto candidate = [&](Candidate value) {
    return Json{{"cell", rules.CellName(value.cell)},
                {"digit", digit(value.digit)}};
  };
  const auto link = [&](const Link& value) {
    Json json = candidate(value.candidate);
    json["holds"] = value.holds;
    json["because"] = value.because;
    if (value.house >= 0) json["house"] = house(value.house);
    return json;
  };
  Json json = {{"technique", TechniqueName(step.technique)},
               {"name", StepName(step)},
               {"rating", RatingAsJson(step.rating)},
               {"place", ArrayOf(step.place, candidate)},
               {"eliminate", ArrayOf(step.eliminate, candidate)},
               {"text", Describe(step, rules, record.symbols)}};
  const auto add = [&json](const char* key, Json list) {
    if (!list.empty()) json[key] = std::move(list);
  };
  add("digits", ArrayOf(human::DigitsIn(step.digits), digit));
  add("cells", CellsAsJson(step.cells, record));
  add("other_cells", CellsAsJson(step.other_cells, record));
  add("houses", ArrayOf(step.houses, house));
  add("other_houses", ArrayOf(step.other_houses, house));
  add("chains", ArrayOf(step.chains, [&](const Chain& chain) {
        return ArrayOf(chain, link);
      }));
  if (AssumesUniqueness(step.technique)) json["assumes_uniqueness"] = true;
  return json;
}

Json ChangesAsJson(const std::vector<Change>& changes, const Record& record) {
  return ArrayOf(changes, [&](const Change& value) {
    return Json{{"cell", record.puzzle.rules.CellName(value.cell)},
                {"from", record.symbols.symbol(value.from)},
                {"to", record.symbols.symbol(value.to)}};
  });
}

Json FixAsJson(const Fix& fix, const Record& record) {
  Json json = {
      {"changes", ChangesAsJson(ChangesOf(record.puzzle, fix), record)},
      {"puzzle", record.symbols.Format(fix.clues)}};
  if (!record.puzzle.candidates.empty())
    json["candidates"] =
        FormatCandidates({Mend(record.puzzle, fix), record.symbols});
  return json;
}

Json DifficultyField(Field field, const Difficulty& difficulty) {
  if (field == Field::kRating) return RatingAsJson(difficulty.rating);
  if (field == Field::kGrade) return GradeName(GradeOf(difficulty.rating));
  if (field == Field::kHardest && difficulty.hardest)
    return TechniqueName(*difficulty.hardest);
  if (field == Field::kLowerBound && difficulty.lower_bound) return true;
  if (field == Field::kTechniques) return difficulty.used.Names();
  return nullptr;
}

Json DiagnosisField(Field field, const Report& report) {
  const Diagnosis& diagnosis = *report.diagnosis;
  const bool ambiguous = report.result.verdict == Verdict::kMultiple;
  if (report.changes != nullptr && field != Field::kProved) return nullptr;
  if (field == Field::kOpenCells && ambiguous)
    return CellsAsJson(diagnosis.open_cells, report.record);
  if (field == Field::kConflict && !ambiguous)
    return CellsAsJson(diagnosis.conflict, report.record);
  if (field == Field::kConflictRules && !diagnosis.conflict_rules.empty())
    return Json::parse(FormatRules(diagnosis.conflict_rules));
  if (field == Field::kFixes)
    return ArrayOf(diagnosis.fixes, [&](const Fix& fix) {
      return FixAsJson(fix, report.record);
    });
  if (field == Field::kProved) return diagnosis.proved;
  return nullptr;
}

Json RedundancyField(Field field, const Report& report) {
  if (field == Field::kRedundant)
    return CellsAsJson(report.redundancy->cells, report.record);
  if (field == Field::kProved && !report.redundancy->proved) return false;
  return nullptr;
}

}  // namespace

Json FindingAsJson(Field field, const Report& report) {
  if (field == Field::kSteps && report.steps != nullptr)
    return ArrayOf(*report.steps, [&](const Step& step) {
      return StepAsJson(step, report.record);
    });
  if (field == Field::kChanges && report.changes != nullptr)
    return ChangesAsJson(*report.changes, report.record);
  Json json;
  if (report.difficulty != nullptr)
    json = DifficultyField(field, *report.difficulty);
  if (json.is_null() && report.diagnosis != nullptr)
    json = DiagnosisField(field, report);
  if (json.is_null() && report.redundancy != nullptr)
    json = RedundancyField(field, report);
  return json;
}

}  // namespace gavotte::sudoku::writing
