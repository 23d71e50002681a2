#include "tools/service/cover_options.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/strings/numbers.h"

namespace gavotte::service {
namespace {

absl::Status ParseShard(const std::string& text, Request& request) {
  dlx::Shard& shard = request.shard;
  const size_t slash = text.find('/');
  const bool valid = slash != text.npos &&
                     absl::SimpleAtoi(text.substr(0, slash), &shard.number) &&
                     absl::SimpleAtoi(text.substr(slash + 1), &shard.count) &&
                     shard.number >= 1 && shard.number <= shard.count;
  return valid ? absl::OkStatus()
               : absl::InvalidArgumentError(
                     "must be like 2/5, with K from 1 to N");
}

}  // namespace

Options CoverSearchOptions() {
  return Gather(ThreadsOption(), LimitOptions("problem"), StatsOption(),
                Choice("engine", &Request::cover_engine, dlx::ListEngines(),
                       "Search engine (default auto)"));
}

Options AssumptionOptions() {
  return Gather(
      OptionNumbers(
          "force", [](Request& request) -> auto& { return request.force; },
          "Only solutions with these options, numbered from 0"),
      OptionNumbers(
          "forbid", [](Request& request) -> auto& { return request.forbid; },
          "Only solutions without these options"));
}

Options MemoOptions() {
  return Gather(
      Switch("no_memo", &Request::no_memo, "Do not remember sub-problems"),
      Number("memo_megabytes", &Request::memo_megabytes, 0, 1 << 24,
             "Memory for them (default 1024)"));
}

Option ShardOption() {
  return MakeOption("shard", Option::Kind::kValue, "K/N",
                    "Search only part K of N; the parts add up", ParseShard);
}

Option ProblemFormatOption() {
  return Choice("input_format", &Request::problem_format, dlx::ListFormats(),
                "Input form (default: auto)");
}

Option OptionNumbers(std::string name,
                     std::vector<dlx::OptionId>& (*place)(Request&),
                     std::string about) {
  return {
      std::move(name), Option::Kind::kNumbers, "A,B", std::move(about),
      [place](Option::Values numbers, Request& request) {
        std::vector<dlx::OptionId>& options = place(request);
        for (const std::string& number : numbers) {
          if (!absl::SimpleAtoi(number, &options.emplace_back()))
            return absl::InvalidArgumentError("must be numbers, like 0,3,4");
        }
        return absl::OkStatus();
      }};
}

dlx::SearchOptions SearchOptionsOf(const Request& request) {
  dlx::SearchOptions options;
  options.engine = request.cover_engine;
  options.threads = request.threads;
  options.limits = {request.max_nodes,
                    request.timeout.value_or(absl::InfiniteDuration())};
  options.shard = request.shard;
  options.memo_bytes =
      request.no_memo
          ? 0
          : std::min<uint64_t>(request.memo_megabytes << 20, SIZE_MAX);
  options.use_symmetry = !request.no_symmetry;
  options.forced = request.force;
  options.forbidden = request.forbid;
  options.start = request.start;
  return options;
}

}  // namespace gavotte::service
