// What the `cover` subcommands share: options, the problem, and the output.

#ifndef TOOLS_CLI_COVER_RUN_H_
#define TOOLS_CLI_COVER_RUN_H_

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/formats.h"
#include "dlx/search.h"
#include "tools/cli/command.h"
#include "tools/cli/common_flags.h"
#include "tools/cli/output.h"
#include "tools/cli/progress.h"

namespace gavotte::cli {

struct CoverFlags {
  void Declare(Command& command);
  void DeclareSearch(Command& command);
  void DeclareShard(Command& command);

  std::string file = "-";
  dlx::Format input_format = dlx::Format::kAuto;
  OutputFlags output;
  SearchFlags search;
  dlx::Engine engine = dlx::Engine::kAuto;
  dlx::Shard shard;
};

// Further members of an object, each after a comma.
std::string StatsAsJson(uint64_t nodes, double seconds);

class CoverRun {
 public:
  // Loads the problem and opens the output for `work`, which returns the exit
  // code.
  static Exit Run(const CoverFlags& flags,
                  const std::function<Exit(CoverRun&)>& work);

  const dlx::Problem& problem() const { return problem_; }
  bool is_text() const { return format_ == "text"; }

  // With a progress bar, which has a total only if the whole tree is searched.
  dlx::SearchOptions SearchOptions(bool whole_tree);

  // Writes the one result of a command. Members are JSON, without braces.
  void WriteResult(const std::string& text, std::string members,
                   std::optional<uint64_t> nodes);

  // These write a list. The first returns whether to go on.
  bool WriteSolution(const dlx::Solution& solution, bool proved = true);
  void EndSolutions();

  // Prints the summary, and returns the exit code for a search that ended so.
  Exit SumUp(const std::string& what, dlx::Stop stop, uint64_t nodes,
             bool found_any);

 private:
  CoverRun(const CoverFlags& flags, dlx::Problem problem);
  bool Flush();

  const CoverFlags& flags_;
  const dlx::Problem problem_;
  const std::string format_;
  Output output_;
  Progress progress_;
  std::optional<long double> expected_nodes_;
  std::string pending_;

  uint64_t solutions_ = 0;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COVER_RUN_H_
