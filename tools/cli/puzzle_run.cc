#include "tools/cli/puzzle_run.h"

#include <algorithm>
#include <cstdio>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "sudoku/batch/pipeline.h"
#include "sudoku/io/json_tape.h"
#include "sudoku/render/html.h"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

using io::Field;
using io::Format;
using sudoku::Verdict;
using Judges = PuzzleRun::Judges;

std::vector<Field> ChosenFields(const PuzzleFlags& flags,
                                const PuzzleRun& run) {
  if (!flags.fields.empty()) return flags.fields;
  std::vector<Field> fields = run.fields;
  if (flags.search.stats())
    fields.insert(fields.end(), {Field::kNodes, Field::kSeconds});
  return fields;
}

// What the batches of one run share.
struct Shared {
  Shared(const PuzzleFlags& flags, const PuzzleRun& run)
      : flags(flags),
        run(run),
        format(flags.format()),
        writer(format, ChosenFields(flags, run)),
        reader(InputsOf(flags.paths()), flags.read) {}

  const PuzzleFlags& flags;
  const PuzzleRun& run;
  const Format format;
  const io::RecordWriter writer;
  io::Reader reader;
  Output output;
  Progress progress;
  Tally tally;
  bool wrote_record = false;
};

class PuzzleJob final : public sudoku::batch::Job {
 public:
  explicit PuzzleJob(Shared& shared)
      : shared_(shared), task_(shared.run.new_task()) {}

  bool Load(size_t wanted) override {
    const bool loaded = shared_.reader.Read(wanted, batch_, &StopFlag());
    progress_ = shared_.reader.progress();
    return loaded;
  }

  void Work() override {
    task_->Work(batch_.records());
    if (!shared_.run.writes_in_sequence) Write();
  }

  bool Finish() override {
    // Its searches may have been cut short.
    if (StopFlag()) return false;
    task_->Sequence(batch_.records());
    if (shared_.run.writes_in_sequence) Write();
    Tally& total = shared_.tally;
    total.records += tally_.records;
    total.wrong_claims += tally_.wrong_claims;
    total.nodes += tally_.nodes;
    total.refused += tally_.refused;
    for (size_t i = 0; i < total.verdicts.size(); ++i)
      total.verdicts[i] += tally_.verdicts[i];

    std::string_view text = text_;
    if (!text.empty() || !remarks_.empty()) shared_.progress.Clear();
    // A comma in JSON, or an empty line in text, only separates records.
    if (!text.empty() && !std::exchange(shared_.wrote_record, true) &&
        (shared_.format == Format::kJson || text[0] == '\n')) {
      text.remove_prefix(1);
    }
    const bool written = shared_.output.Write(text);
    std::fputs(remarks_.c_str(), stderr);
    shared_.progress.Update(progress_, total.records, "puzzle");
    return written;
  }

 private:
  void Write() {
    text_.clear();
    remarks_.clear();
    tally_ = {.records = batch_.size()};
    const std::vector<Verdict>& only = shared_.flags.only;
    for (size_t i = 0; i < batch_.size(); ++i) {
      const io::Record& record = batch_.records()[i];
      const sudoku::CheckResult& result = task_->result(i);
      ++tally_.verdicts[static_cast<int>(result.verdict)];
      tally_.nodes += result.nodes;
      if (record.has_claim && shared_.run.judges == Judges::kPuzzles &&
          io::HasWrongClaim(record, result)) {
        ++tally_.wrong_claims;
      }
      if (task_->IsShown(i) &&
          (only.empty() ||
           std::count(only.begin(), only.end(), result.verdict) > 0)) {
        WriteRecord(i, record, result);
      }
    }
  }

  void WriteRecord(size_t i, const io::Record& record,
                   const sudoku::CheckResult& result) {
    const std::string_view refusal = task_->Refusal(i, record);
    if (!refusal.empty()) {
      ++tally_.refused;
      absl::StrAppend(&remarks_, PlaceOf(record), text::Absl(refusal), "\n");
      if (!IsForPrograms(shared_.format)) return;
      extras_ = {{Field::kReason, text::JsonString(refusal)}};
      return shared_.writer.Append({record, result, extras_}, text_);
    }
    if (shared_.format == Format::kHtml)
      return task_->WriteHtml(i, record, text_, remarks_);
    if (shared_.format == Format::kText)
      return task_->WriteText(i, record, text_, remarks_);
    if (shared_.format == Format::kLine) {
      if (record.malformed()) remarks_ += DescribeFaults(record, result);
      return task_->WriteLine(i, record, text_);
    }
    extras_.clear();
    if (!record.malformed()) task_->AddExtras(i, record, extras_);
    shared_.writer.Append({record, result, extras_}, text_);
  }

  Shared& shared_;
  std::unique_ptr<PuzzleTask> task_;
  io::RecordBatch batch_;
  io::Extras extras_;
  std::string text_;
  std::string remarks_;
  Tally tally_;
  double progress_ = 0;
};

std::string Summarise(const Shared& shared, const std::string& time) {
  const Tally& tally = shared.tally;
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::kUnique, Verdict::kSolved, Verdict::kMultiple,
        Verdict::kUnsolvable, Verdict::kUndecided, Verdict::kMalformed}) {
    if (tally[verdict] > 0 && (shared.run.judges != Judges::kNothing ||
                               verdict == Verdict::kMalformed)) {
      parts.push_back(
          absl::StrCat(tally[verdict], " ", text::Absl(VerdictName(verdict))));
    }
  }
  if (tally.wrong_claims > 0)
    parts.push_back(text::Plural(tally.wrong_claims, "wrong claimed solution"));
  if (shared.flags.search.stats())
    parts.push_back(text::Plural(tally.nodes, "node"));
  return absl::StrCat(text::Plural(tally.records, "puzzle"), time,
                      parts.empty() ? "" : ": ", absl::StrJoin(parts, ", "));
}

Exit ExitOf(const Tally& tally, Judges judges, bool further_finding) {
  if (tally[Verdict::kMalformed] + tally.refused > 0) return Exit::kError;
  const uint64_t faults = tally[Verdict::kMultiple] +
                          tally[Verdict::kUnsolvable] + tally.wrong_claims;
  if (further_finding || (judges == Judges::kPuzzles && faults > 0))
    return Exit::kFinding;
  return judges != Judges::kNothing && tally[Verdict::kUndecided] > 0
             ? Exit::kUndecided
             : Exit::kOk;
}

std::string DescribeAmbiguity(const io::Record& record,
                              const sudoku::CheckResult& result) {
  const auto [first, second] =
      std::mismatch(result.solution.begin(), result.solution.end(),
                    result.other_solution.begin());
  const auto cell = static_cast<sudoku::Cell>(first - result.solution.begin());
  return absl::StrCat("more than one solution; ",
                      record.puzzle.rules.CellName(cell), " can be ",
                      record.symbols->symbol(std::min(*first, *second)), " or ",
                      record.symbols->symbol(std::max(*first, *second)));
}

std::string DescribeWrongClaim(const io::Record& record,
                               const sudoku::CheckResult& result) {
  if (record.claimed.empty()) return "it is not a grid of the puzzle's size";
  if (result.verdict != Verdict::kUnique) return "it does not solve the puzzle";
  const auto [claimed, right] = std::mismatch(
      record.claimed.begin(), record.claimed.end(), result.solution.begin());
  const auto cell = static_cast<sudoku::Cell>(claimed - record.claimed.begin());
  return absl::StrCat(record.puzzle.rules.CellName(cell), " should be ",
                      record.symbols->symbol(*right), ", not ",
                      record.symbols->symbol(*claimed));
}

}  // namespace

void PuzzleTask::Work(std::span<const io::Record> records) {
  puzzles_.clear();
  for (const io::Record& record : records) {
    puzzles_.push_back(record.malformed() ? nullptr : &record.puzzle);
  }
  checker_.CheckAll(puzzles_, results_);
}

void PuzzleTask::SkipChecking(std::span<const io::Record> records) {
  results_.resize(records.size());
  for (size_t i = 0; i < records.size(); ++i) {
    results_[i].verdict =
        records[i].malformed() ? Verdict::kMalformed : Verdict::kUndecided;
    results_[i].solution.clear();
    if (records[i].has_claim) results_[i].solution = records[i].claimed;
  }
}

void PuzzleTask::WriteLine(size_t /*position*/, const io::Record& record,
                           std::string& out) const {
  if (record.malformed()) {
    out +=
        "# malformed\n";  // A comment keeps the lines in step, and reads back.
  } else if (!record.puzzle.candidates.empty()) {
    absl::StrAppend(&out, io::FormatCandidates(record), "\n");
  } else {
    io::AppendGrid(record.puzzle.clues, record, io::Layout::kLine, out);
  }
}

void MakePage(const std::string& title, PuzzleRun& run) {
  namespace render = sudoku::render;
  run.opening = absl::StrCat(render::PageOpening(title), "<h1>",
                             render::Escape(title), "</h1>\n");
  run.closing = [](const std::string& summary) {
    return render::Card(summary, "", "") + render::PageClosing();
  };
}

Exit RunOnPuzzles(const PuzzleFlags& flags, const PuzzleRun& run) {
  Shared shared(flags, run);
  const bool for_programs = IsForPrograms(shared.format);
  std::vector<Field> offered = run.fields;
  if (run.judges != Judges::kNothing)
    offered.insert(offered.end(), {Field::kNodes, Field::kSeconds});
  if (absl::Status status = flags.ValidateFields(offered); !status.ok())
    return Fail(status);
  std::vector<std::string> inputs = flags.paths();
  inputs.push_back(run.other_input);
  if (absl::Status status = shared.output.Open(flags.output.path(), inputs);
      !status.ok()) {
    return Fail(status);
  }
  if (for_programs) shared.output.Write(shared.writer.Header());
  if (shared.format == Format::kHtml) shared.output.Write(run.opening);
  sudoku::batch::RunPipeline(flags.search.threads(), [&shared] {
    return std::make_unique<PuzzleJob>(shared);
  });
  if (for_programs) shared.output.Write(shared.writer.Footer());
  shared.progress.Clear();

  for (const std::string& error : shared.reader.errors()) Warn(error);
  if (shared.format == Format::kHtml && !StopFlag())
    shared.output.Write(run.closing(Summarise(shared, "")));
  std::string summary =
      Summarise(shared, " in " + FormatSeconds(shared.progress.seconds()));
  const bool further_finding = run.sum_up && run.sum_up(summary);
  if (shared.tally.records > 0 && !StopFlag())
    std::fprintf(stderr, "%s\n", summary.c_str());
  const bool whole = shared.reader.errors().empty();
  return shared.output.Close(
      whole ? ExitOf(shared.tally, run.judges, further_finding) : Exit::kError,
      whole);
}

std::vector<Field> FieldsAround(const std::vector<Field>& own) {
  std::vector<Field> fields = {Field::kIndex, Field::kId, Field::kPuzzle,
                               Field::kCandidates};
  fields.insert(fields.end(), own.begin(), own.end());
  fields.insert(fields.end(), {Field::kReason, Field::kRules, Field::kMeta});
  return fields;
}

std::string PlaceOf(const io::Record& record) {
  std::string place =
      absl::StrCat(*record.file, ":", record.line, ": #", record.index);
  if (!record.id.empty())
    absl::StrAppend(&place, " (", io::PlainText(record.id), ")");
  return text::Printable(place) + ": ";
}

std::string DescribeFaults(const io::Record& record,
                           const sudoku::CheckResult& result) {
  std::string cause;
  if (record.malformed()) {
    cause = text::Printable(record.error);
  } else if (result.verdict == Verdict::kMultiple) {
    cause = DescribeAmbiguity(record, result);
  } else if (result.verdict == Verdict::kUnsolvable) {
    cause = io::ReasonOf(record, result);
    if (cause.empty())
      cause = "no two clues clash, but no solution has them all";
  } else if (result.verdict == Verdict::kUndecided) {
    cause = "out of " + base::ExceededLimit(result.stop);
  }
  std::string lines;
  if (!cause.empty()) {
    lines =
        absl::StrCat(PlaceOf(record), text::Absl(VerdictName(result.verdict)),
                     ": ", cause, "\n");
  }
  if (io::HasWrongClaim(record, result)) {
    absl::StrAppend(&lines, PlaceOf(record), "wrong claimed solution: ",
                    DescribeWrongClaim(record, result), "\n");
  }
  return lines;
}

std::string CellsAsJson(const sudoku::Rules& rules,
                        std::span<const sudoku::Cell> cells) {
  const auto append = [&](std::string* out, sudoku::Cell cell) {
    absl::StrAppend(out, "\"", rules.CellName(cell), "\"");
  };
  return absl::StrCat("[", absl::StrJoin(cells, ",", append), "]");
}

std::string DescribeStats(const sudoku::CheckResult& result) {
  return absl::StrCat(" (", text::Plural(result.nodes, "node"), ", ",
                      FormatSeconds(result.seconds), ")");
}

}  // namespace gavotte::cli
