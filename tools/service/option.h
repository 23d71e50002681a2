// An option of a task, as data. Each front end makes its own of it: a flag with
// its help, a member of a JSON request, or an argument from Python.

#ifndef TOOLS_SERVICE_OPTION_H_
#define TOOLS_SERVICE_OPTION_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "dlx/base/table.h"
#include "dlx/named.h"
#include "tools/service/request.h"

namespace gavotte::service {

struct Option {
  enum class Kind : uint8_t {
    kSwitch,  // No value.
    kValue,   // One word, number or text.
    kJson,    // One value in JSON.
    kNames,   // Any number of words.
    kNumbers,
    // An input, which goes to `source`. A grid is short enough to be typed.
    kInput,
    kGrid,
  };
  using Values = std::span<const std::string>;

  std::string name;
  Kind kind;
  std::string placeholder;  // Such as "N". Choices are "a|b".
  std::string about;
  // An error says what the value must be, and leaves the name to the caller.
  std::function<absl::Status(Values values, Request& request)> set;
  Source Request::* source = nullptr;
  std::vector<std::string> choices;  // For `format`.
};

using Options = std::vector<Option>;

void AddOptions(Option option, Options& all);
void AddOptions(Options options, Options& all);

// One list, from options and from lists of them.
template <typename... Parts>
Options Gather(Parts... parts) {
  Options all;
  (AddOptions(std::move(parts), all), ...);
  return all;
}

// An option whose values `take` gets one by one.
Option MakeOption(
    std::string name, Option::Kind kind, std::string placeholder,
    std::string about,
    std::function<absl::Status(const std::string& value, Request&)> take);

Option Switch(std::string name, bool Request::* place, std::string about);

absl::Status ParseNumber(const std::string& text, uint64_t least, uint64_t most,
                         uint64_t& number);

// In these, `place` is a member of the request, or a function that gives one.

template <typename Place>
Option Number(std::string name, Place place, uint64_t least, uint64_t most,
              std::string about) {
  return MakeOption(
      std::move(name), Option::Kind::kValue, "N", std::move(about),
      [=](const std::string& text, Request& request) {
        uint64_t number = 0;
        absl::Status status = ParseNumber(text, least, most, number);
        if (status.ok()) std::invoke(place, request) = number;
        return status;
      });
}

template <typename Place>
Option Text(std::string name, std::string placeholder, Place place,
            std::string about) {
  return MakeOption(std::move(name), Option::Kind::kValue,
                    std::move(placeholder), std::move(about),
                    [place](const std::string& text, Request& request) {
                      std::invoke(place, request) = text;
                      return absl::OkStatus();
                    });
}

// `about` goes on to say what each choice is, where that has an `about` itself.
template <typename Value, typename Place>
Option Choice(std::string name, Place place,
              const std::vector<Named<Value>>& choices, std::string about) {
  for (const Named<Value>& choice : choices) {
    if (!choice.about.empty())
      about.append("\n  ")
          .append(choice.name)
          .append(": ")
          .append(choice.about);
  }
  return MakeOption(
      std::move(name), Option::Kind::kValue, base::JoinNames(choices),
      std::move(about),
      [place, choices](const std::string& text, Request& request) {
        const std::optional<Value> value = FindNamed(choices, text);
        if (!value)
          return absl::InvalidArgumentError("must be one of " +
                                            base::JoinNames(choices));
        const Value chosen = *value;
        std::invoke(place, request) = chosen;
        return absl::OkStatus();
      });
}

// These are common to tasks of all kinds.

Option FormatOption(const std::vector<std::string_view>& formats);
Option ThreadsOption();
// `subject` is what each limit applies to.
Options LimitOptions(const std::string& subject,
                     const std::string& default_timeout = "");
Option StatsOption();

// For front ends that use the options' own names, which their errors then have.
absl::Status SetOption(const Option& option, Option::Values values,
                       Request& request);
absl::Status OptionError(std::string_view name, std::string_view cause);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_OPTION_H_
