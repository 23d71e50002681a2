#include "tools/cli/common_flags.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "dlx/base/threads.h"
#include "dlx/engine.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {

void OutputFlags::Declare(Command& command, std::vector<std::string> formats) {
  formats_ = std::move(formats);
  std::vector<Named<std::string>> choices;
  choices.reserve(formats_.size());
  for (const std::string& format : formats_)
    choices.push_back({format, format});
  command.AddChoice("--format", format_, choices,
                    "Output form (default: by the extension of --output, or " +
                        formats_[0] + ")");
  DeclarePath(command);
}

void OutputFlags::DeclarePath(Command& command) {
  command.AddText("-o,--output", "FILE", path_,
                  "Write here; the file is replaced only by a whole result");
}

void OutputFlags::set_default(const std::string& format) {
  std::iter_swap(formats_.begin(), std::ranges::find(formats_, format));
}

std::string OutputFlags::format() const {
  if (!format_.empty()) return format_;
  if (std::ranges::count(formats_, extension()) > 0) return extension();
  return formats_.empty() ? "text" : formats_[0];
}

std::string OutputFlags::extension() const {
  const std::string name = absl::AsciiStrToLower(path_);
  std::string extension =
      std::filesystem::path(std::string(absl::StripSuffix(name, ".gz")))
          .extension();
  extension.erase(0, 1);
  if (extension == "ndjson") return "jsonl";
  if (extension == "sdm") return "line";
  if (extension == "htm") return "html";
  return extension;
}

bool OutputFlags::is_gzip() const {
  return absl::EndsWithIgnoreCase(path_, ".gz");
}

absl::Status OutputFlags::ValidateExtension() const {
  const std::string word = absl::StrCat(" ", extension(), " ");
  // No text is any of the first kind, but `--format` may overrule the second.
  const bool is_binary = absl::StrContains(
      " pdf png jpg jpeg gif webp doc docx odt xls xlsx ods parquet npy npz "
      "zip 7z bz2 xz zst tar tgz ",
      word);
  const bool is_other_text =
      format_.empty() && !formats_.empty() && format() != extension() &&
      absl::StrContains(
          " csv tsv json jsonl html svg xml yaml yml toml tex ps eps ", word);
  if (!is_binary && !is_other_text) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(
      "cannot write ", path_, ": this command writes no ", extension(),
      formats_.empty() ? "" : ", only ", absl::StrJoin(formats_, ", "),
      extension() == "pdf" && std::ranges::count(formats_, "html") > 0
          ? "; a browser prints the html to PDF"
          : ""));
}

SearchFlags::SearchFlags()
    : threads_(base::AvailableCores()), limits_{.cancel = &StopFlag()} {}

void SearchFlags::DeclareThreads(Command& command) {
  constexpr uint64_t kMaxThreads = 1024;
  command.AddNumber(
      "--threads", threads_, 1, kMaxThreads,
      "Threads to use (default: all cores); never changes the output");
}

void SearchFlags::DeclareLimits(Command& command, const std::string& subject) {
  command.AddOption(
      "--timeout", "SECONDS",
      "Give up on a " + subject + " after this long" +
          (limits_.timeout == absl::InfiniteDuration()
               ? ""
               : absl::StrFormat(" (default %d)",
                                 absl::ToInt64Seconds(limits_.timeout))),
      [this](const std::string& text) {
        double seconds = 0;
        if (!absl::SimpleAtod(text, &seconds) || !(seconds > 0)) {
          return absl::InvalidArgumentError("must be a positive number");
        }
        limits_.timeout = absl::Seconds(seconds);
        return absl::OkStatus();
      });
  command.AddNumber(
      "--max-nodes", limits_.max_nodes, 0, dlx::kNoLimit,
      "Give up on a " + subject + " after this many search nodes");
}

void SearchFlags::DeclareStats(Command& command) {
  command.AddFlag("--stats", stats_, "Also report nodes and seconds");
}

void WarnIfNoSatEngine() {
  static std::atomic<bool> warned;
  if (!dlx::HasSatEngine() && !warned.exchange(true))
    Warn("this build has no CaDiCaL, so --engine sat is the same as auto");
}

std::string FormatSeconds(double seconds) {
  if (seconds >= 100) return absl::StrFormat("%.0f s", seconds);
  if (seconds >= 0.9995) return absl::StrFormat("%.3g s", seconds);
  if (seconds >= 0.9995e-3) return absl::StrFormat("%.3g ms", seconds * 1e3);
  return absl::StrFormat("%.3g us", seconds * 1e6);
}

}  // namespace gavotte::cli
