// What the tasks on an exact-cover problem share: the problem, and the output.

#ifndef TOOLS_SERVICE_COVER_RUN_H_
#define TOOLS_SERVICE_COVER_RUN_H_

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "dlx/formats.h"
#include "dlx/search.h"
#include "tools/service/session.h"

namespace gavotte::service {

// Adds the members of `stats` to a record.
void WriteStats(const dlx::Statistics& statistics, double seconds,
                text::ValueSink& out);

// The member `count`, or if a limit ran out `verdict` and `at_least`.
void WriteCount(const mpz_class& count, dlx::Stop stop, text::ValueSink& out);

// Of a search that ended so. If a limit ended it, `found_any` says whether the
// output is worth keeping.
Outcome OutcomeOf(dlx::Stop stop, bool found_any);

class CoverRun {
 public:
  using Work = absl::StatusOr<Outcome>(CoverRun& run);

  // Loads the problem and begins the result, for `work`.
  static Outcome Run(Session& session, Work& work);

  Session& session() const { return session_; }
  const Request& request() const { return session_.request(); }
  const dlx::Problem& problem() const { return problem_; }
  bool is_text() const { return is_text_; }

  // For people: its name if it has one, and then as in Knuth's form.
  std::string Describe(dlx::OptionId option) const;

  // With progress, which has a total only if the whole tree is searched.
  dlx::SearchOptions SearchOptions(bool whole_tree);

  // Writes the one result of a task, in words or as a record. `statistics` is
  // for `stats`.
  void WriteResult(const std::string& words, WriteMembers members,
                   const dlx::Statistics& statistics = {});

  // These write a list, and the first three return whether to go on. A solution
  // with a lower bound is not proved to be the cheapest.
  bool WriteSolution(const dlx::Solution& solution,
                     std::optional<int64_t> lower_bound = std::nullopt);
  bool WriteRow(WriteMembers members);
  bool WriteWords(const std::string& row);
  void EndList();

  // Gives the summary, and returns the `OutcomeOf` the search.
  Outcome SumUp(const std::string& what, dlx::Stop stop,
                const dlx::Statistics& statistics, bool found_any);
  // The summary of a task that does not search.
  void SumUp(const std::string& what) const;

 private:
  CoverRun(Session& session, dlx::Problem problem, dlx::Layout layout);
  double ShareSearched(uint64_t nodes);
  bool EndRow();
  bool Flush();

  Session& session_;
  const dlx::Problem problem_;
  const dlx::Layout layout_;
  const bool is_text_;
  const bool is_array_;
  Progress progress_{.noun = "node"};
  std::optional<long double> expected_nodes_;
  std::string pending_;
  uint64_t rows_ = 0;
};

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_COVER_RUN_H_
