#include "tools/cli/task_command.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "tools/cli/extension.h"
#include "tools/cli/flag_names.h"
#include "tools/cli/output.h"
#include "tools/cli/progress_bar.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

using service::Option;
using service::Request;
using service::Task;

// What the command line says.
struct Invocation {
  Request request;
  std::vector<std::string> files;
  std::string output;
};

std::vector<std::string> SplitValue(Option::Kind kind,
                                    const std::string& value) {
  // Numbers may be pasted from a record.
  if (kind == Option::Kind::kNumbers)
    return absl::StrSplit(value, absl::ByAnyChar(", []"), absl::SkipEmpty());
  if (kind != Option::Kind::kNames) return {value};
  std::vector<std::string> names = absl::StrSplit(value, ',');
  for (std::string& name : names) name = std::string(text::Trim(name));
  return names;
}

absl::Status TakeValue(const Option& option, const std::string& value,
                       Request& request) {
  if (option.source == nullptr)
    return option.set(SplitValue(option.kind, value), request);
  std::error_code ignored;
  sudoku::Input input = sudoku::Input::File(value);
  if (option.kind == Option::Kind::kGrid && value != "-" &&
      !std::filesystem::exists(value, ignored))
    input.text = value;
  (request.*option.source).inputs.assign(value.empty() ? 0 : 1, input);
  return absl::OkStatus();
}

void DeclareOutput(Command& command, Invocation& invocation) {
  command.AddOption("-o,--output", "FILE",
                    "Write here; the file is replaced only by a whole result",
                    [&invocation](const std::string& path) {
                      invocation.output = path;
                      return absl::OkStatus();
                    });
}

void DeclareOption(const Option& option, Command& command, Request& request) {
  std::string help = WithFlags(option.about, *request.task);
  if (!option.choices.empty())
    help += " (default: by the extension of --output, or " + option.choices[0] +
            ")";
  if (option.kind == Option::Kind::kSwitch)
    return command.AddFlag(FlagOf(option.name), help,
                           [&] { option.set({}, request).IgnoreError(); });
  command.AddOption(FlagOf(option.name), option.placeholder, help,
                    [&](const std::string& value) {
                      return TakeValue(option, value, request);
                    });
}

// `cover convert` has no format, but a form that plays its part. So does `tile`
// when it is given one.
std::vector<std::string> SettleForm(const std::string& extension,
                                    Request& request) {
  const std::vector<Named<dlx::Export>> forms = dlx::ListExports();
  if (!request.to_form)
    request.to_form = FindNamed(forms, extension).value_or(dlx::Export::kKnuth);
  return {std::string(
      std::ranges::find(forms, *request.to_form, &Named<dlx::Export>::value)
          ->name)};
}

// Gives the request a format if it has none, and returns all that it could
// have.
std::vector<std::string> SettleFormat(const std::string& extension,
                                      Request& request) {
  std::vector<std::string> formats(request.task->formats().begin(),
                                   request.task->formats().end());
  if (formats.empty() || request.to_form) return SettleForm(extension, request);
  // A drawing in text would lose a record's other fields, or an invented
  // layout.
  if (request.apply || request.recipe.variant != sudoku::Variant::kNone)
    std::iter_swap(
        formats.begin(),
        std::ranges::find(formats, request.apply ? "json" : "jsonl"));
  // Only a book has pages.
  if (request.page)
    std::iter_swap(formats.begin(), std::ranges::find(formats, "html"));
  if (request.format.empty())
    request.format =
        std::ranges::count(formats, extension) > 0 ? extension : formats[0];
  return formats;
}

std::vector<std::string> FilesReadBy(const Request& request) {
  std::vector<std::string> files;
  const auto add = [&files](const service::Source& source) {
    for (const sudoku::Input& input : source.inputs)
      files.push_back(input.name);
  };
  add(request.input);
  for (const Option& option : request.task->options) {
    if (option.source != nullptr) add(request.*option.source);
  }
  return files;
}

Exit Invoke(Invocation& invocation) {
  Request& request = invocation.request;
  if (invocation.files.empty() && request.task->reads != Task::Reads::kNothing)
    invocation.files = {"-"};
  for (const std::string& file : invocation.files)
    request.input.inputs.push_back(sudoku::Input::File(file));
  const bool names_format = !request.format.empty();
  const std::vector<std::string> formats =
      SettleFormat(ExtensionOf(invocation.output), request);

  Output output;
  ProgressBar bar;
  service::Client client{.cancel = &StopFlag(), .background_thread = true};
  client.begin = [&] {
    const absl::Status status =
        ValidateExtension(invocation.output, formats, names_format);
    return status.ok() ? output.Open(invocation.output, FilesReadBy(request))
                       : status;
  };
  client.write = [&](std::string_view text) {
    bar.Clear();
    return output.Write(text);
  };
  client.note = [&](service::Note note, std::string_view text) {
    bar.Clear();
    if (note == service::Note::kWarning) return Warn(std::string(text));
    std::fputs(std::string(text).append("\n").c_str(), stderr);
  };
  client.reword = [&](std::string_view message) {
    return WithFlags(message, *request.task);
  };
  if (ProgressBar::CanShow()) {
    client.on_progress = [&](const service::Progress& progress) {
      bar.Update(progress);
      return true;
    };
  }
  const service::Outcome outcome = Serve(request, client);
  bar.Clear();
  if (!outcome.error.ok()) Warn(text::Message(outcome.error));
  return outcome.extent == Extent::kNone
             ? outcome.code
             : output.Close(outcome.code, outcome.extent);
}

}  // namespace

void DeclareTask(const Task& task, Command& command) {
  const auto invocation = std::make_shared<Invocation>();
  invocation->request.task = &task;
  invocation->request.threads = 0;
  if (task.reads == Task::Reads::kPuzzles) command.AddFiles(invocation->files);
  if (task.reads == Task::Reads::kOneInput)
    command.AddFile(invocation->files.emplace_back("-"));
  // The output's flag stands beside that of its form.
  for (const Option& option : task.options) {
    if (option.name == "to" && task.formats().empty())
      DeclareOutput(command, *invocation);
    DeclareOption(option, command, invocation->request);
    if (option.name == "format") DeclareOutput(command, *invocation);
  }
  command.OnRun([invocation] { return Invoke(*invocation); });
}

}  // namespace gavotte::cli
