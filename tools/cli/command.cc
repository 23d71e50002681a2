#include "tools/cli/command.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "CLI/App.hpp"
#include "CLI/Config.hpp"
#include "CLI/Formatter.hpp"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::cli {
namespace {

bool NamesCommand(const CLI::App& app, const std::string& word) {
  return !app.get_subcommands([&](const CLI::App* command) {
               return command->get_name() == word;
             })
              .empty();
}

// A bare word that is no file is more likely a mistyped command.
bool IsMistyped(const std::string& word) {
  std::error_code ignored;
  return word.find_first_of("./-") == word.npos &&
         !std::filesystem::exists(word, ignored);
}

Usage UsageOf(const CLI::App& app, const std::string& name) {
  Usage usage{name, app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_positional()) {
      usage.operands = option->get_expected_max() > 1 ? "[FILE...]" : "[FILE]";
      continue;
    }
    Usage::Option& entry = usage.options.emplace_back();
    for (const std::string& letter : option->get_snames())
      entry.names.push_back("-" + letter);
    for (const std::string& word : option->get_lnames())
      entry.names.push_back("--" + word);
    entry.placeholder = option->get_type_name();
    entry.help = option->get_description();
  }
  for (const CLI::App* command : app.get_subcommands({}))
    usage.commands.push_back(
        UsageOf(*command, absl::StrCat(name, " ", command->get_name())));
  return usage;
}

}  // namespace

void Warn(const std::string& message) {
  std::fprintf(stderr, "gavotte: %s\n", text::Printable(message).c_str());
}

Exit Fail(const std::string& message) {
  Warn(message);
  return Exit::kError;
}

Exit Fail(const absl::Status& status) { return Fail(text::Message(status)); }

void Command::Declare(const Program& program, CLI::App& app, Action* chosen) {
  app.name("gavotte");
  app.description(program.about);
  app.footer(program.footer);
  app.set_help_flag("-h,--help", "Show the options, with examples");
  app.set_version_flag("--version", program.version,
                       "Show the version and the instruction set in use");
  app.require_subcommand(1);
  Command root(&app, chosen);
  program.declare(root);
}

Usage Command::Describe(const Program& program) {
  CLI::App app;
  Declare(program, app, nullptr);
  return UsageOf(app, app.get_name());
}

Exit Command::Run(const Program& program, std::vector<std::string> arguments) {
  CLI::App app;
  Action chosen;
  Declare(program, app, &chosen);
  if (arguments.empty()) {
    std::fputs(app.help().c_str(), stderr);
    return Exit::kError;
  }
  const std::string first = arguments.front();
  if (!NamesCommand(app, first) && first != "-h" && first != "--help" &&
      first != "--version") {
    if (IsMistyped(first)) {
      return Fail(
          absl::StrCat(text::Quote(first),
                       " is neither a command nor a file; see gavotte --help"));
    }
    arguments.insert(arguments.begin(), program.fallback);
  }
  std::reverse(arguments.begin(), arguments.end());  // As CLI11 wants them.
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0)
      return Fail(absl::StrCat(error.what(), "; see --help"));
    app.exit(error);
    return Exit::kOk;
  }
  return chosen ? chosen()
                : Fail(absl::StrCat(first, " needs a subcommand; see --help"));
}

Command Command::AddCommand(const std::string& name, const std::string& about,
                            const std::string& examples) {
  CLI::App* const command = app_->add_subcommand(name, about);
  command->footer(examples);
  return {command, chosen_};
}

void Command::WhenNeeded(std::function<void(Command&)> declare) {
  if (chosen_ == nullptr) return declare(*this);
  app_->preparse_callback(
      [command = *this, declare = std::move(declare)](
          size_t /*arguments*/) mutable { declare(command); });
}

void Command::OnRun(Action action) {
  app_->callback(
      [chosen = chosen_, action = std::move(action)] { *chosen = action; });
}

void Command::AddFiles(std::vector<std::string>& files) {
  app_->add_option("FILE", files, "Input files; none, or -, is standard input")
      ->type_name("");
}

void Command::AddFile(std::string& file) {
  app_->add_option("FILE", file, "Input file; none, or -, is standard input")
      ->type_name("");
}

void Command::AddFlag(const std::string& name, const std::string& help,
                      std::function<void()> set) {
  app_->add_flag_callback(name, std::move(set), help);
}

void Command::AddOption(const std::string& name, const std::string& placeholder,
                        const std::string& help, Parse parse) {
  const auto take = [name,
                     parse = std::move(parse)](const CLI::results_t& values) {
    for (const std::string& value : values) {
      const absl::Status status = parse(value);
      if (!status.ok()) throw CLI::ValidationError(name, text::Message(status));
    }
    return true;
  };
  app_->add_option(name, take, help)
      ->type_name(placeholder)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

}  // namespace gavotte::cli
