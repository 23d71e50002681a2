// Tells which field of an object is the puzzle, by names first and then by
// content.

#ifndef SUDOKU_IMPORT_FIELDS_PLANNER_H_
#define SUDOKU_IMPORT_FIELDS_PLANNER_H_

#include <span>

#include "sudoku/import/fields/record_builder.h"
#include "sudoku/import/shapes/shape.h"

namespace gavotte::sudoku::forms::importer {

class Planner {
 public:
  Planner(const ReadOptions& options, GridDecoder& decoder)
      : options_(options), decoder_(decoder) {}

  // The plan has no puzzle unless the members are one record. `in_list` says
  // that they are an element of a list, and so are likely to be one.
  Plan PlanRecord(std::span<const Member> members, bool in_list);

  // For members that neither have a puzzle nor hold any further in: a draft
  // that has only rules, or a solution whose clues are given in another way.
  Plan PlanWithoutGrid(std::span<const Member> members);

  // Whether there is a puzzle in the value, at any depth.
  bool HoldsPuzzle(const Value& value);
  // Whether a wrapper's member holds puzzles, and not their rules or solutions.
  bool HoldsPuzzle(const Member& member);

  Shape ShapeOf(const Value& value) {
    return importer::ShapeOf(value, decoder_);
  }

 private:
  static bool IsGridField(const Member& member);
  const Member* FindDraft(std::span<const Member> members) const;
  Plan PlanMask(std::span<const Member> members);
  Plan PlanByName(std::span<const Member> members);
  Plan PlanByContent(std::span<const Member> members, bool in_list);
  const Member* FindSolution(std::span<const Member> members);
  bool AreSameGrid(const Member& a, const Member& b);

  const ReadOptions& options_;
  GridDecoder& decoder_;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_FIELDS_PLANNER_H_
