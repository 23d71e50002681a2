#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "tools/manual/manual.h"

namespace gavotte::cli {
namespace {

// Where it offers nothing, `-o default` offers files.
constexpr const char* kScript = R"sh(# shellcheck shell=bash
# Bash completion for gavotte.

_gavotte() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=gavotte commands options values next=1
  # Bash makes a word of the = in --format=csv.
  [[ $word == = ]] && word=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  while :; do
    commands='' options='' values=''
    case $command in
@CASES@    esac
    [[ $next -lt $COMP_CWORD && " $commands " == *" ${COMP_WORDS[next]} "* ]] || break
    command+=" ${COMP_WORDS[next++]}"
  done
  if [[ -n $values ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$values" -- "$word")
  elif [[ $word == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
  elif ((next == COMP_CWORD)); then
    mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$word")
  else
    COMPREPLY=()
  fi
}

complete -o default -F _gavotte gavotte
)sh";

void AppendCases(const Usage& usage, std::string& cases) {
  std::vector<std::string> commands;
  commands.reserve(usage.commands.size());
  for (const Usage& command : usage.commands)
    commands.push_back(command.name.substr(usage.name.size() + 1));
  std::vector<std::string> options;
  std::string choices;
  for (const Usage::Option& option : usage.options) {
    options.push_back(option.names.back());
    if (!absl::StrContains(option.placeholder, '|')) continue;
    absl::StrAppend(
        &choices, "        [[ $previous == ", options.back(), " ]] && values='",
        absl::StrReplaceAll(option.placeholder, {{"|", " "}}), "'\n");
  }
  absl::StrAppend(&cases, "      '", usage.name, "')\n        commands='",
                  absl::StrJoin(commands, " "), "'\n        options='",
                  absl::StrJoin(options, " "), "'\n", choices, "        ;;\n");
  for (const Usage& command : usage.commands) AppendCases(command, cases);
}

}  // namespace

std::string BashCompletion(const Usage& root) {
  std::string cases;
  AppendCases(root, cases);
  return absl::StrReplaceAll(kScript, {{"@CASES@", cases}});
}

}  // namespace gavotte::cli
