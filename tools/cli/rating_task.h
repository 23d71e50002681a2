// What `rate` and `explain` share.

#ifndef TOOLS_CLI_RATING_TASK_H_
#define TOOLS_CLI_RATING_TASK_H_

#include <span>
#include <string>
#include <vector>

#include "sudoku/human/ladder.h"
#include "tools/cli/puzzle_run.h"

namespace gavotte::cli {

namespace human = sudoku::human;

// An option that takes names of techniques, and adds them to `set`.
void AddTechniquesOption(Command& command, const std::string& name,
                         human::TechniqueSet& set, const std::string& help);

struct RatingFlags : PuzzleFlags {
  void Declare(Command& command,
               const std::vector<std::string>& more_formats = {});

  human::TechniqueSet techniques;  // None means all.
};

std::vector<io::Field> RatingFields();

class RatingTask : public PuzzleTask {
 public:
  RatingTask(const RatingFlags& flags, bool keep_steps,
             size_t max_steps = SIZE_MAX);

  void Work(std::span<const io::Record> records) override;
  void AddExtras(size_t position, const io::Record& record,
                 io::Extras& extras) const override;

  std::string_view Refusal(size_t position,
                           const io::Record& record) const override;

 protected:
  bool IsProper(size_t position) const {
    return result(position).verdict == sudoku::Verdict::kUnique;
  }
  bool IsRated(size_t position) const {
    return IsProper(position) && walks_[position].stop == dlx::Stop::kExhausted;
  }
  const human::Walkthrough& walk(size_t position) const {
    return walks_[position];
  }
  // Such as "4.2 hard (XY-Wing)".
  std::string DescribeRating(size_t position) const;

 private:
  const RatingFlags& flags_;
  bool keep_steps_;
  size_t max_steps_;
  human::Ladder ladder_;
  std::vector<human::Walkthrough> walks_;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_RATING_TASK_H_
