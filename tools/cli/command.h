// How a command declares its arguments. CLI11 stays behind this interface,
// since it takes longer to compile than all the commands together.

#ifndef TOOLS_CLI_COMMAND_H_
#define TOOLS_CLI_COMMAND_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "dlx/base/table.h"
#include "dlx/named.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}  // namespace CLI

namespace gavotte::cli {

enum class Exit : uint8_t {
  kOk = 0,
  kFinding = 1,  // An improper puzzle, say.
  kError = 2,
  kUndecided = 3,
  kInterrupted = 130,
};

// Prints a message for the user on standard error.
void Warn(const std::string& message);
Exit Fail(const std::string& message);
Exit Fail(const absl::Status& status);

// What --help says of a command, as data.
struct Usage {
  struct Option {
    std::vector<std::string> names;  // With their dashes.
    std::string placeholder;         // Empty for a flag. Choices are "a|b".
    std::string help;
  };

  std::string name;  // From "gavotte" on.
  std::string about;
  std::string footer;
  std::string operands;  // Such as "[FILE...]".
  std::vector<Option> options;
  std::vector<Usage> commands;
};

class Command;

struct Program {
  std::string about;
  std::string footer;
  std::string version;
  std::string fallback;  // The command for arguments that name none.
  std::function<void(Command&)> declare;
};

class Command {
 public:
  using Action = std::function<Exit()>;
  using Parse = std::function<absl::Status(const std::string&)>;

  static Exit Run(const Program& program, std::vector<std::string> arguments);
  static Usage Describe(const Program& program);

  Command AddCommand(const std::string& name, const std::string& about,
                     const std::string& examples);
  void OnRun(Action action);

  void AddFiles(std::vector<std::string>& files);
  void AddFile(std::string& file);
  void AddFlag(const std::string& name, bool& value, const std::string& help);
  void AddOption(const std::string& name, const std::string& placeholder,
                 const std::string& help, Parse parse);
  void AddText(const std::string& name, const std::string& placeholder,
               std::string& value, const std::string& help);
  void AddNumber(const std::string& name, uint64_t& value, uint64_t least,
                 uint64_t most, const std::string& help);

  // The help goes on to say what each choice is, where `about` does.
  template <typename Value, typename Target>
  void AddChoice(const std::string& name, Target& target,
                 const std::vector<Named<Value>>& choices, std::string help) {
    // The names are copied, since they need not outlive this call.
    std::vector<std::pair<std::string, Value>> known;
    for (const Named<Value>& choice : choices) {
      known.emplace_back(choice.name, choice.value);
      if (!choice.about.empty())
        help.append("\n  ")
            .append(choice.name)
            .append(": ")
            .append(choice.about);
    }
    const std::string names = base::JoinNames(choices);
    AddOption(name, names, help,
              [&target, known, names](const std::string& text) {
                for (const auto& [choice, value] : known) {
                  if (choice != text) continue;
                  target = value;
                  return absl::OkStatus();
                }
                return absl::InvalidArgumentError("must be one of " + names);
              });
  }

 private:
  Command(CLI::App* app, Action* chosen) : app_(app), chosen_(chosen) {}

  static void Declare(const Program& program, CLI::App& app, Action& chosen);

  CLI::App* app_;
  Action* chosen_;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COMMAND_H_
