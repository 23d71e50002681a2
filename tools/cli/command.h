// How a command declares its arguments. CLI11 stays behind this interface,
// since it takes longer to compile than all the commands together.

#ifndef TOOLS_CLI_COMMAND_H_
#define TOOLS_CLI_COMMAND_H_

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tools/service/service.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}  // namespace CLI

namespace gavotte::cli {

using Exit = service::Code;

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
  // Has `declare` add its arguments, unless it is clear that another command
  // runs. Declaring those of all commands would add a third to a short run.
  void WhenNeeded(std::function<void(Command&)> declare);
  void OnRun(Action action);

  void AddFiles(std::vector<std::string>& files);
  void AddFile(std::string& file);
  void AddFlag(const std::string& name, const std::string& help,
               std::function<void()> set);
  void AddOption(const std::string& name, const std::string& placeholder,
                 const std::string& help, Parse parse);

 private:
  Command(CLI::App* app, Action* chosen) : app_(app), chosen_(chosen) {}

  static void Declare(const Program& program, CLI::App& app, Action* chosen);

  CLI::App* app_;
  Action* chosen_;  // Null if the program is only described.
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COMMAND_H_
