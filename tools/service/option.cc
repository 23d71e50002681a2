#include "tools/service/option.h"

#include <iterator>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"

namespace gavotte::service {

void AddOptions(Option option, Options& all) {
  all.push_back(std::move(option));
}

void AddOptions(Options options, Options& all) {
  all.insert(all.end(), std::make_move_iterator(options.begin()),
             std::make_move_iterator(options.end()));
}

Option MakeOption(
    std::string name, Option::Kind kind, std::string placeholder,
    std::string about,
    std::function<absl::Status(const std::string&, Request&)> take) {
  return {std::move(name), kind, std::move(placeholder), std::move(about),
          [take = std::move(take)](Option::Values values, Request& request) {
            absl::Status status;
            for (const std::string& value : values)
              status.Update(take(value, request));
            return status;
          }};
}

Option Switch(std::string name, bool Request::* place, std::string about) {
  return {std::move(name), Option::Kind::kSwitch, "", std::move(about),
          [place](Option::Values /*values*/, Request& request) {
            request.*place = true;
            return absl::OkStatus();
          }};
}

absl::Status ParseNumber(const std::string& text, uint64_t least, uint64_t most,
                         uint64_t& number) {
  if (absl::SimpleAtoi(text, &number) && number >= least && number <= most)
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("must be a whole number from ", least, " to ", most));
}

Option FormatOption(const std::vector<std::string_view>& formats) {
  std::vector<Named<std::string_view>> choices;
  choices.reserve(formats.size());
  for (const std::string_view format : formats)
    choices.push_back({format, format});
  Option option = Choice("format", &Request::format, choices, "Output form");
  option.choices.assign(formats.begin(), formats.end());
  return option;
}

Option ThreadsOption() {
  constexpr uint64_t kMostThreads = 1024;
  return Number(
      "threads", &Request::threads, 1, kMostThreads,
      "Threads to use (default: all cores); never changes the output");
}

Options LimitOptions(const std::string& subject,
                     const std::string& default_timeout) {
  const auto set_timeout = [](const std::string& text, Request& request) {
    double seconds = 0;
    if (!absl::SimpleAtod(text, &seconds) || !(seconds > 0))
      return absl::InvalidArgumentError("must be a positive number");
    request.timeout = absl::Seconds(seconds);
    return absl::OkStatus();
  };
  const std::string give_up = "Give up on a " + subject + " after this ";
  return Gather(
      MakeOption("timeout", Option::Kind::kValue, "SECONDS",
                 give_up + (default_timeout.empty()
                                ? "long"
                                : "long (default " + default_timeout + ")"),
                 set_timeout),
      Number("max_nodes", &Request::max_nodes, 0, dlx::kNoLimit,
             give_up + "many search nodes"));
}

Option StatsOption() {
  return Switch("stats", &Request::stats,
                "Also report nodes, seconds and the work of each method");
}

absl::Status SetOption(const Option& option, Option::Values values,
                       Request& request) {
  if (option.source != nullptr) {
    (request.*option.source).inputs = {{"<" + option.name + ">", values[0]}};
    return absl::OkStatus();
  }
  const absl::Status status = option.set(values, request);
  base::RethrowIfOutOfMemory(status);
  return status.ok() ? status : OptionError(option.name, text::Message(status));
}

absl::Status OptionError(std::string_view name, std::string_view cause) {
  return absl::InvalidArgumentError(
      absl::StrCat("`", text::Printable(name), "`: ", text::Absl(cause)));
}

}  // namespace gavotte::service
