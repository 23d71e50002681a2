// gavotte dedupe

#include <memory>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/audit/canonical.h"
#include "sudoku/io/rules_json.h"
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
  uint64_t index = 0;  // 0 if there is none.
  bool in_other_set = false;
};

struct Classes {
  absl::flat_hash_map<std::string, FirstSeen> first;
  uint64_t copies = 0;
  uint64_t overlap = 0;
  uint64_t exact = 0;
};

bool HasSymmetries(const sudoku::Puzzle& puzzle) {
  return puzzle.rules.size() == 9 && puzzle.rules.is_classic() &&
         puzzle.candidates.empty();
}

std::string CanonicalText(const sudoku::Puzzle& puzzle) {
  return sudoku::ToString(HasSymmetries(puzzle)
                              ? sudoku::CanonicalForm(puzzle.clues)
                              : puzzle.clues);
}

std::string ClassKey(const sudoku::Puzzle& puzzle,
                     const std::string& canonical) {
  if (HasSymmetries(puzzle)) {
    // Two cells to a byte, since the keys of all puzzles stay in memory.
    std::string key(41, 0);
    for (size_t cell = 0; cell < canonical.size(); ++cell)
      key[cell / 2] = 16 * key[cell / 2] + (canonical[cell] & 15);
    return key;
  }
  std::string key = absl::StrCat(std::string(42, ' '), canonical,
                                 io::FormatRules(puzzle.rules));
  for (const sudoku::DigitSet digits : puzzle.candidates)
    absl::StrAppend(&key, " ", digits);
  return key;
}

class DedupeTask final : public PuzzleTask {
 public:
  DedupeTask(const DedupeFlags& flags, Classes& classes)
      : PuzzleTask({}), flags_(flags), classes_(classes) {}

  void Work(std::span<const io::Record> records) override {
    SkipChecking(records);
    canonical_.clear();
    for (const io::Record& record : records)
      canonical_.push_back(record.malformed() ? ""
                                              : CanonicalText(record.puzzle));
  }

  void Sequence(std::span<const io::Record> records) override {
    originals_.assign(records.size(), {});
    for (size_t i = 0; i < records.size(); ++i) {
      const io::Record& record = records[i];
      if (record.malformed()) continue;
      classes_.exact += HasSymmetries(record.puzzle) ? 0 : 1;
      const auto [known, added] = classes_.first.try_emplace(
          ClassKey(record.puzzle, canonical_[i]), FirstSeen{record.index});
      if (added) continue;
      originals_[i] = known->second;
      ++(known->second.in_other_set ? classes_.overlap : classes_.copies);
    }
  }

  bool IsShown(size_t position) const override {
    return !flags_.drop || originals_[position].index == 0;
  }

  void AddExtras(size_t position, const io::Record& record,
                 io::Extras& extras) const override {
    const FirstSeen original = originals_[position];
    extras.emplace_back(io::Field::kCanonical,
                        absl::StrCat("\"", canonical_[position], "\""));
    if (original.index != 0)
      extras.emplace_back(io::Field::kDuplicateOf,
                          absl::StrCat(original.index));
    if (original.in_other_set)
      extras.emplace_back(io::Field::kDuplicateIn,
                          text::JsonString(flags_.against));
    if (!HasSymmetries(record.puzzle))
      extras.emplace_back(io::Field::kCompared, R"("exactly")");
  }

  void WriteText(size_t position, const io::Record& record, std::string& out,
                 std::string& remarks) const override {
    const FirstSeen original = originals_[position];
    if (record.malformed()) {
      (flags_.drop ? remarks : out) += DescribeFaults(record, result(position));
    } else if (flags_.drop) {
      WriteLine(position, record, out);
    } else if (original.index != 0) {
      absl::StrAppend(
          &out, PlaceOf(record), "copy of #", original.index,
          original.in_other_set ? " in " + text::Printable(flags_.against) : "",
          "\n");
    }
  }

 private:
  const DedupeFlags& flags_;
  Classes& classes_;
  std::vector<std::string> canonical_;
  std::vector<FirstSeen> originals_;
};

// Returns false if some of the other set could not be read.
bool LoadOtherSet(const DedupeFlags& flags, Classes& classes) {
  constexpr size_t kBatchSize = 1024;
  io::Reader reader(InputsOf({flags.against}), flags.read);
  bool whole = true;
  for (io::RecordBatch batch; reader.Read(kBatchSize, batch, &StopFlag());) {
    for (const io::Record& record : batch.records()) {
      if (record.malformed()) {
        Warn(io::ReasonOf(record, {}));
        whole = false;
      } else {
        classes.first.try_emplace(
            ClassKey(record.puzzle, CanonicalText(record.puzzle)),
            FirstSeen{record.index, true});
      }
    }
  }
  for (const std::string& error : reader.errors()) Warn(error);
  return whole && reader.errors().empty();
}

Exit Dedupe(const DedupeFlags& flags) {
  using io::Field;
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
  const Exit exit = RunOnPuzzles(
      flags,
      {.new_task = [&] { return std::make_unique<DedupeTask>(flags, classes); },
       .fields = FieldsAround({Field::kSolution, Field::kCanonical,
                               Field::kDuplicateOf, Field::kDuplicateIn,
                               Field::kCompared}),
       .judges = PuzzleRun::Judges::kNothing,
       .writes_in_sequence = true,
       .sum_up = sum_up,
       .other_input = flags.against});
  return other_set_whole || exit == Exit::kInterrupted ? exit : Exit::kError;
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
