#include "tools/cli/extension.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"

namespace gavotte::cli {

std::string ExtensionOf(const std::string& path) {
  const std::string name = absl::AsciiStrToLower(path);
  std::string extension =
      std::filesystem::path(std::string(absl::StripSuffix(name, ".gz")))
          .extension();
  extension.erase(0, 1);
  if (extension == "ndjson") return "jsonl";
  if (extension == "sdm") return "line";
  if (extension == "htm") return "html";
  return extension;
}

absl::Status ValidateExtension(const std::string& path,
                               std::span<const std::string> formats,
                               bool is_asked_for) {
  const std::string extension = ExtensionOf(path);
  const std::string word = absl::StrCat(" ", extension, " ");
  const bool is_binary = absl::StrContains(
      " pdf png jpg jpeg gif webp doc docx odt xls xlsx ods parquet npy npz "
      "zip 7z bz2 xz zst tar tgz ",
      word);
  const bool is_other_text =
      !is_asked_for && std::ranges::count(formats, extension) == 0 &&
      absl::StrContains(
          " csv tsv json jsonl html svg xml yaml yml toml tex ps eps ", word);
  if (!is_binary && !is_other_text) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("cannot write ", path, ": this command writes no ",
                   extension, ", only ", absl::StrJoin(formats, ", "),
                   extension == "pdf" && std::ranges::count(formats, "html") > 0
                       ? "; a browser prints the html to PDF"
                       : ""));
}

}  // namespace gavotte::cli
