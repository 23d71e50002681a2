// dedupe: the puzzles that are copies of earlier ones, or of those in another
// set.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/dedupe.h"
#include "tools/service/inputs.h"
#include "tools/service/puzzle_run.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

struct CopySearch {
  sudoku::CopyFinder finder;
  // Of the other set.
  uint64_t sound_others = 0;
  bool others_are_whole = true;
  // Of the input.
  uint64_t copies = 0;
  uint64_t overlap = 0;
  uint64_t exact = 0;
};

void FindForms(std::span<const Report> reports,
               std::vector<sudoku::Duplicate>& forms) {
  forms.clear();
  for (const Report& report : reports)
    forms.push_back(FormToCompare(report.record));
}

class OtherSetHandler final : public sudoku::BatchHandler {
 public:
  OtherSetHandler(Session& session, CopySearch& search)
      : session_(session), search_(search) {}

  void Prepare(std::span<Report> reports) override {
    FindForms(reports, forms_);
  }

  bool Finish(std::span<Report> reports) override {
    for (size_t i = 0; i < reports.size(); ++i) {
      search_.finder.AddOther(reports[i].record, forms_[i]);
      if (reports[i].record.malformed()) {
        session_.Warn(ReasonOf(reports[i]));
        search_.others_are_whole = false;
      } else {
        ++search_.sound_others;
      }
    }
    return true;
  }

 private:
  Session& session_;
  CopySearch& search_;
  std::vector<sudoku::Duplicate> forms_;
};

class DedupePresenter final : public Presenter {
 public:
  DedupePresenter(const Session& session, CopySearch& search)
      : Presenter(session), search_(search) {}

  void Prepare(std::span<Report> reports) override {
    FindForms(reports, duplicates_);
  }

  void Sequence(std::span<Report> reports) override {
    for (size_t i = 0; i < reports.size(); ++i) {
      sudoku::Duplicate& duplicate = duplicates_[i];
      duplicate = search_.finder.Add(reports[i].record, std::move(duplicate));
      reports[i].duplicate = &duplicate;
      if (duplicate.exact) ++search_.exact;
      if (duplicate.of != 0)
        ++(duplicate.in.empty() ? search_.copies : search_.overlap);
    }
  }

  bool IsShown(const Report& report) const override {
    return !request().drop || report.duplicate->of == 0;
  }

  bool WritesPuzzles(bool is_lines) const override {
    return is_lines || request().drop;
  }

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    const sudoku::Duplicate& duplicate = *report.duplicate;
    if (report.record.malformed())
      (request().drop ? remarks : out) += Faults(report);
    if (request().drop) {
      WriteLine(report, out);
    } else if (duplicate.of != 0) {
      absl::StrAppend(&out, PlaceOf(report.record), "copy of #", duplicate.of,
                      duplicate.in.empty() ? "" : " in ",
                      text::Printable(duplicate.in), "\n");
    }
  }

 private:
  CopySearch& search_;
  std::vector<sudoku::Duplicate> duplicates_;
};

void LoadOtherSet(Session& session, CopySearch& search) {
  const Request& request = session.request();
  PuzzleInput others(request.against, request.read);
  others.ExamineAll(
      {.question = Question::kNone,
       .check = {.limits = session.limits()},
       .threads = request.threads},
      [&] { return std::make_unique<OtherSetHandler>(session, search); });
  for (const std::string& error : others.errors()) {
    session.Warn(error);
    search.others_are_whole = false;
  }
}

Outcome DedupePuzzles(Session& session) {
  const Source& against = session.request().against;
  const std::string name =
      against.inputs.empty() ? "<against>" : against.inputs[0].name;
  CopySearch search{sudoku::CopyFinder(name)};
  if (!against.empty()) LoadOtherSet(session, search);
  if (!search.others_are_whole && search.sound_others == 0)
    return {Code::kError, Extent::kNone};
  const auto sum_up = [&](std::string& summary) {
    absl::StrAppend(&summary, "; ", text::Plural(search.copies, "duplicate"));
    if (!against.empty())
      absl::StrAppend(&summary, ", ", search.overlap, " also in ",
                      text::Printable(name));
    if (search.exact > 0)
      absl::StrAppend(&summary, "; ", search.exact,
                      " compared exactly, not up to symmetry");
    return search.copies + search.overlap > 0;
  };
  return RunOnPuzzles(
      session, {.question = Question::kNone,
                .new_presenter = Presenting<DedupePresenter>(session, search),
                .judges = PuzzleRun::Judges::kNothing,
                .writes_in_sequence = true,
                .sum_up = sum_up,
                .other_input_is_whole = search.others_are_whole});
}

}  // namespace

Task DedupeTask() {
  return {.name = "dedupe",
          .about = "Find puzzles that are equal up to symmetry",
          .options = Gather(
              PuzzleOptions(),
              Option{.name = "against",
                     .kind = Option::Kind::kInput,
                     .placeholder = "FILE",
                     .about = "Also find the puzzles that this other set has",
                     .source = &Request::against},
              Switch("drop", &Request::drop,
                     "Write the puzzles without the copies")),
          .run = DedupePuzzles,
          .record = sudoku::RecordKind::kDedupe};
}

}  // namespace gavotte::service
