// gavotte dedupe

#include <memory>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/canonical.h"
#include "sudoku/write.h"
#include "tools/cli/commands.h"
#include "tools/cli/puzzle_run.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

struct DedupeFlags : PuzzleFlags {
  std::string against;
  bool drop = false;
};

struct FirstSeen {
  uint64_t index = 0;
  bool in_other_set = false;
};

struct Classes {
  absl::flat_hash_map<std::string, FirstSeen> first;
  uint64_t copies = 0;
  uint64_t overlap = 0;
  uint64_t exact = 0;
};

// An unread rule need not have the symmetries of the grid.
bool IsComparedExactly(const sudoku::Record& record) {
  return !HasCanonicalForm(record.puzzle) || !record.unread.empty();
}

std::string CanonicalText(const sudoku::Record& record) {
  const sudoku::Grid& clues = record.puzzle.clues;
  return sudoku::ToString(
      IsComparedExactly(record) ? clues : sudoku::CanonicalForm(clues));
}

std::string ClassKey(const sudoku::Record& record,
                     const std::string& canonical) {
  const sudoku::Puzzle& puzzle = record.puzzle;
  if (!IsComparedExactly(record)) {
    // Two cells to a byte, since the keys of all puzzles stay in memory.
    std::string key(41, 0);
    for (size_t cell = 0; cell < canonical.size(); ++cell)
      key[cell / 2] = 16 * key[cell / 2] + (canonical[cell] & 15);
    return key;
  }
  std::string key = absl::StrCat(std::string(42, ' '), canonical,
                                 sudoku::FormatRules(puzzle.rules),
                                 record.unread.empty() ? "" : record.meta);
  for (const sudoku::DigitSet digits : puzzle.candidates)
    absl::StrAppend(&key, " ", digits);
  return key;
}

class DedupePresenter final : public Presenter {
 public:
  DedupePresenter(const DedupeFlags& flags, Classes& classes)
      : flags_(flags), classes_(classes) {}

  void Prepare(std::span<Report> reports) override {
    duplicates_.assign(reports.size(), {});
    for (size_t i = 0; i < reports.size(); ++i) {
      const sudoku::Record& record = reports[i].record;
      if (!record.malformed())
        duplicates_[i] = {CanonicalText(record), IsComparedExactly(record)};
      reports[i].duplicate = &duplicates_[i];
    }
  }

  void Sequence(std::span<Report> reports) override {
    for (size_t i = 0; i < reports.size(); ++i) {
      const sudoku::Record& record = reports[i].record;
      if (record.malformed()) continue;
      sudoku::Duplicate& duplicate = duplicates_[i];
      classes_.exact += duplicate.exact ? 1 : 0;
      base::MakeRoomIn(classes_.first);
      const auto [known, added] = classes_.first.try_emplace(
          ClassKey(record, duplicate.canonical), FirstSeen{record.index});
      if (added) continue;
      duplicate.of = known->second.index;
      if (known->second.in_other_set) duplicate.in = flags_.against;
      ++(known->second.in_other_set ? classes_.overlap : classes_.copies);
    }
  }

  bool IsShown(const Report& report) const override {
    return !flags_.drop || report.duplicate->of == 0;
  }

  bool WritesPuzzles(bool is_lines) const override {
    return is_lines || flags_.drop;
  }

  void WriteText(const Report& report, std::string& out,
                 std::string& remarks) const override {
    const sudoku::Duplicate& duplicate = *report.duplicate;
    if (report.record.malformed())
      (flags_.drop ? remarks : out) += DescribeFaults(report);
    if (flags_.drop) {
      WriteLine(report, out);
    } else if (duplicate.of != 0) {
      absl::StrAppend(&out, PlaceOf(report.record), "copy of #", duplicate.of,
                      duplicate.in.empty() ? "" : " in ",
                      text::Printable(duplicate.in), "\n");
    }
  }

 private:
  const DedupeFlags& flags_;
  Classes& classes_;
  std::vector<sudoku::Duplicate> duplicates_;
};

// Returns false if some of the other set could not be read.
bool LoadOtherSet(const DedupeFlags& flags, Classes& classes) {
  constexpr size_t kBatchSize = 1024;
  sudoku::Reader reader = flags.NewReader({flags.against});
  bool whole = true;
  for (std::vector<sudoku::Record> batch;
       !(batch = reader.Read(kBatchSize, &StopFlag())).empty();) {
    for (const sudoku::Record& record : batch) {
      if (record.malformed()) {
        Warn(sudoku::ReasonOf({record, {}}));
        whole = false;
      } else {
        base::MakeRoomIn(classes.first);
        classes.first.try_emplace(ClassKey(record, CanonicalText(record)),
                                  FirstSeen{record.index, true});
      }
    }
  }
  for (const std::string& error : reader.errors()) Warn(error);
  return whole && reader.errors().empty();
}

Exit Dedupe(const DedupeFlags& flags) {
  Classes classes;
  const bool other_set_whole =
      flags.against.empty() || LoadOtherSet(flags, classes);
  if (!other_set_whole && classes.first.empty()) return Exit::kError;
  const auto sum_up = [&](std::string& summary) {
    absl::StrAppend(&summary, "; ", text::Plural(classes.copies, "duplicate"));
    if (!flags.against.empty())
      absl::StrAppend(&summary, ", ", classes.overlap, " also in ",
                      text::Printable(flags.against));
    if (classes.exact > 0)
      absl::StrAppend(&summary, "; ", classes.exact,
                      " compared exactly, not up to symmetry");
    return classes.copies + classes.overlap > 0;
  };
  return RunOnPuzzles(
      flags,
      {.question = Question::kNone,
       .new_presenter =
           [&] { return std::make_unique<DedupePresenter>(flags, classes); },
       .fields = FieldsAround({Field::kSolution, Field::kCanonical,
                               Field::kDuplicateOf, Field::kDuplicateIn,
                               Field::kCompared}),
       .judges = PuzzleRun::Judges::kNothing,
       .writes_in_sequence = true,
       .sum_up = sum_up,
       .other_input = flags.against,
       .other_input_is_whole = other_set_whole,
       .rewrites = true});
}

}  // namespace

void DeclareDedupe(Command& root) {
  Command command = root.AddCommand(
      "dedupe", "Find puzzles that are equal up to symmetry", R"(Examples:
  gavotte dedupe puzzles.json --drop --output distinct.json
  gavotte dedupe test.csv --against train.csv)");
  const auto flags = std::make_shared<DedupeFlags>();
  flags->Declare(command);
  command.AddText("--against", "FILE", flags->against,
                  "Also find the puzzles that this other set has");
  command.AddFlag("--drop", flags->drop,
                  "Write the puzzles without the copies");
  command.OnRun([flags] { return Dedupe(*flags); });
}

}  // namespace gavotte::cli
