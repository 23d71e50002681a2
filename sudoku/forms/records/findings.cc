#include "sudoku/forms/records/findings.h"

#include "absl/strings/str_cat.h"
#include "sudoku/constraints/wording.h"
#include "sudoku/human/paper/digit_sets.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::forms {
namespace {

void WriteStep(const Step& step, const Record& record, text::ValueSink& out) {
  const Rules& rules = record.puzzle.rules;
  const auto cell = [&](Cell value) { out.Text(rules.CellName(value)); };
  const auto digit = [&](int value) { out.Text(record.symbols.symbol(value)); };
  const auto house = [&](int index) { out.Text(rules.houses()[index].Name()); };
  const auto open_candidate = [&](Candidate value) {
    out.OpenObject();
    out.Key("cell").Text(rules.CellName(value.cell));
    out.Key("digit").Text(record.symbols.symbol(value.digit));
  };
  const auto candidate = [&](Candidate value) {
    open_candidate(value);
    out.CloseObject();
  };
  const auto link = [&](const Link& value) {
    open_candidate(value.candidate);
    out.Key("holds").Boolean(value.holds);
    out.Key("because").List(value.because,
                            [&](auto index) { out.Number(index); });
    if (value.house >= 0)
      out.Key("house").Text(rules.houses()[value.house].Name());
    out.CloseObject();
  };
  const auto list_any = [&](const char* key, const auto& list,
                            const auto& write) {
    if (!list.empty()) out.Key(key).List(list, write);
  };
  out.OpenObject();
  out.Key("technique").Text(TechniqueName(step.technique));
  out.Key("name").Text(StepName(step));
  // A consequence has none of its own.
  if (step.rating != 0) out.Key("rating").Number(FormatRating(step.rating));
  out.Key("place").List(step.place, candidate);
  out.Key("eliminate").List(step.eliminate, candidate);
  out.Key("text").Text(Describe(step, rules, record.symbols));
  if (step.digits != 0)
    out.Key("digits").List(human::DigitsIn(step.digits), digit);
  list_any("cells", step.cells, cell);
  list_any("other_cells", step.other_cells, cell);
  list_any("houses", step.houses, house);
  list_any("other_houses", step.other_houses, house);
  list_any("chains", step.chains,
           [&](const Chain& chain) { out.List(chain, link); });
  list_any("rules", step.rules,
           [&](int index) { out.Text(internal::ShortNameOf(rules, index)); });
  list_any("combinations", step.combinations,
           [&](DigitSet set) { out.List(human::DigitsIn(set), digit); });
  list_any("weights", step.weights,
           [&](int weight) { out.Number(absl::StrCat(weight)); });
  if (!step.weights.empty()) out.Key("total").Number(absl::StrCat(step.total));
  list_any("consequences", step.consequences,
           [&](const Step& inner) { WriteStep(inner, record, out); });
  if (AssumesUniqueness(step.technique))
    out.Key("assumes_uniqueness").Boolean(true);
  out.CloseObject();
}

}  // namespace

void WriteCells(std::span<const Cell> cells, const Record& record,
                text::ValueSink& out) {
  out.List(cells,
           [&](Cell cell) { out.Text(record.puzzle.rules.CellName(cell)); });
}

void WriteChanges(std::span<const Change> changes, const Record& record,
                  text::ValueSink& out) {
  out.List(changes, [&](const Change& change) {
    out.OpenObject();
    out.Key("cell").Text(record.puzzle.rules.CellName(change.cell));
    out.Key("from").Text(record.symbols.symbol(change.from));
    out.Key("to").Text(record.symbols.symbol(change.to));
    out.CloseObject();
  });
}

void WriteFixes(std::span<const Fix> fixes, const Record& record,
                text::ValueSink& out) {
  out.List(fixes, [&](const Fix& fix) {
    out.OpenObject();
    WriteChanges(ChangesOf(record.puzzle, fix), record, out.Key("changes"));
    out.Key("puzzle").Text(record.symbols.Format(fix.clues));
    if (!record.puzzle.candidates.empty())
      out.Key("candidates")
          .Text(FormatCandidates({Mend(record.puzzle, fix), record.symbols}));
    out.CloseObject();
  });
}

void WriteSteps(std::span<const Step> steps, const Record& record,
                text::ValueSink& out) {
  out.List(steps, [&](const Step& step) { WriteStep(step, record, out); });
}

}  // namespace gavotte::sudoku::forms
