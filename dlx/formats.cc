#include "dlx/formats.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "dlx/internal/problem_reader.h"
#include "dlx/internal/size_limits.h"
#include "dlx/internal/text.h"

namespace gavotte::dlx {
namespace {

// An item's name may begin with a brace too, but hardly with a quote after it.
bool LooksLikeJsonObject(std::string_view text) {
  text = text::Trim(text);
  if (!text.starts_with('{')) return false;
  text = text::Trim(text.substr(1));
  return text.starts_with('"') || text.starts_with('}');
}

bool IsWord(std::string_view name) {
  return !name.empty() && !name.starts_with("//") &&
         name.find_first_of(":| \t\r\n\v\f") == name.npos;
}

}  // namespace

absl::StatusOr<Problem> ParseProblem(std::string_view text, Format format,
                                     std::vector<std::string>* warnings) {
  if (text.size() > internal::kMaxProblemBytes) {
    return absl::ResourceExhaustedError(absl::StrCat(
        "the problem is larger than ", internal::kMaxProblemBytes, " bytes"));
  }
  if (const size_t zero = text.find('\0'); zero != text.npos) {
    return absl::InvalidArgumentError(absl::StrCat(
        "line ", 1 + std::count(text.begin(), text.begin() + zero, '\n'),
        ": this is binary data, not UTF-8 text"));
  }
  if (text.starts_with(text::kByteOrderMark))
    text.remove_prefix(text::kByteOrderMark.size());
  internal::ProblemReader reader(warnings);
  if (format == Format::kJson ||
      (format == Format::kAuto && LooksLikeJsonObject(text))) {
    internal::ReadJson(text, reader);
  } else if (format == Format::kMatrix ||
             (format == Format::kAuto && internal::LooksLikeMatrix(text))) {
    internal::ReadMatrix(text, reader);
  } else {
    internal::ReadKnuth(text, reader);
  }
  return reader.Finish();
}

absl::StatusOr<std::string> FormatProblem(const Problem& problem) {
  const auto refuse = [](const std::string& what) {
    return absl::InvalidArgumentError(
        absl::StrCat("Knuth's form cannot hold ", what));
  };
  std::string primary;
  std::string secondary;
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const Item item{index};
    if (!IsWord(problem.name(item)))
      return refuse("the name " + text::Quote(problem.name(item)));
    std::string& line = problem.is_primary(item) ? primary : secondary;
    const auto [least, most] = problem.multiplicity(item);
    line += ' ';
    if (problem.is_primary(item) && least != most)
      absl::StrAppend(&line, least, ":");
    if (problem.is_primary(item) && (least != 1 || most != 1))
      absl::StrAppend(&line, most, "|");
    line += problem.name(item);
  }
  if (primary.empty()) return refuse("a problem without a primary item");
  std::string text = absl::StrCat(
      primary.substr(1), secondary.empty() ? "" : " |", secondary, "\n");
  for (OptionId option = 0; option < problem.num_options(); ++option) {
    if (problem.entries(option).empty()) return refuse("an empty option");
    for (const Entry& entry : problem.entries(option)) {
      if (entry.colour != Colour::kNone &&
          !IsWord(problem.name(entry.colour))) {
        return refuse("the colour " + text::Quote(problem.name(entry.colour)));
      }
    }
    absl::StrAppend(&text, FormatOption(problem, option), "\n");
  }
  return text;
}

std::string FormatOption(const Problem& problem, OptionId option) {
  std::string text;
  for (const auto& [item, colour] : problem.entries(option)) {
    absl::StrAppend(&text, text.empty() ? "" : " ",
                    text::Absl(problem.name(item)));
    if (colour != Colour::kNone)
      absl::StrAppend(&text, ":", text::Absl(problem.name(colour)));
  }
  if (problem.cost(option) != 0)
    absl::StrAppend(&text, " |", problem.cost(option));
  return text;
}

}  // namespace gavotte::dlx
