// What the `cover` subcommands share: options, the problem, and the output.

#ifndef TOOLS_CLI_COVER_RUN_H_
#define TOOLS_CLI_COVER_RUN_H_

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/base/json.h"
#include "dlx/formats.h"
#include "dlx/search.h"
#include "tools/cli/command.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"

namespace gavotte::cli {

struct CoverFlags {
  void Declare(Command& command);
  void DeclareInput(Command& command);  // A part of `Declare`.
  void DeclareSearch(Command& command);
  void DeclareShard(Command& command);
  void DeclareAssumptions(Command& command);

  std::string file = "-";
  dlx::Format input_format = dlx::Format::kAuto;
  OutputFlags output;
  SearchFlags search;
  dlx::Engine engine = dlx::Engine::kAuto;
  dlx::Shard shard;
  std::vector<dlx::OptionId> forced;
  std::vector<dlx::OptionId> forbidden;
};

// Appends numbers such as "0,3,4".
absl::Status ParseOptionList(const std::string& list,
                             std::vector<dlx::OptionId>& options);

// Adds the members of `--stats` to a result.
void AddStats(uint64_t nodes, double seconds, text::Json& result);

// What is left of a result after a search that ended so.
Extent ExtentOf(dlx::Stop stop, bool found_any);

class CoverRun {
 public:
  // Loads the problem and opens the output for `work`, which returns the exit
  // code.
  static Exit Run(const CoverFlags& flags,
                  const std::function<Exit(CoverRun&)>& work);

  const dlx::Problem& problem() const { return problem_; }
  bool is_text() const { return format_ == "text"; }

  // For people: its name if it has one, and then as in Knuth's form.
  std::string Describe(dlx::OptionId option) const;

  // With a progress bar, which has a total only if the whole tree is searched.
  dlx::SearchOptions SearchOptions(bool whole_tree);

  // Writes the one result of a command, in words or in JSON.
  void WriteResult(const std::string& words, const std::string& json);
  // `nodes` is for `--stats`.
  std::string Format(text::Json result, uint64_t nodes) const;

  // Writes the text as it is.
  void WriteText(const std::string& text);

  // These write a list, and the first two return whether to go on. A solution
  // with a lower bound is not proved to be the cheapest.
  bool WriteSolution(const dlx::Solution& solution,
                     std::optional<int64_t> lower_bound = std::nullopt);
  bool WriteRow(const std::string& row);
  void EndList();

  // Prints the summary, and returns the exit code for a search that ended so.
  // If a limit ended it, `found_any` says whether the output is worth keeping.
  Exit SumUp(const std::string& what, dlx::Stop stop, uint64_t nodes,
             bool found_any);
  // The summary of a command that does not search.
  void SumUp(const std::string& what) const;

 private:
  CoverRun(const CoverFlags& flags, dlx::Problem problem, dlx::Layout layout);
  bool Flush();

  const CoverFlags& flags_;
  const dlx::Problem problem_;
  const dlx::Layout layout_;
  const std::string format_;
  Output output_;
  Progress progress_;
  std::optional<long double> expected_nodes_;
  std::string bounds_;  // For the progress bar.
  std::string pending_;
  uint64_t rows_ = 0;
  Extent extent_ = Extent::kWhole;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COVER_RUN_H_
