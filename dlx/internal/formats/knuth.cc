// The text form of Knuth's DLX programs: a line of items, then an option a
// line.

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/formats.h"
#include "dlx/internal/formats/reading.h"
#include "dlx/internal/formats/table.h"

namespace gavotte::dlx {
namespace {

using internal::ProblemReader;

// Removes and returns the first word; an empty one at the end.
std::string_view TakeWord(std::string_view& line) {
  const auto begin = std::find_if_not(line.begin(), line.end(), text::IsSpace);
  const auto end = std::find_if(begin, line.end(), text::IsSpace);
  line = {end, line.end()};
  return {begin, end};
}

void ReadItemLine(std::string_view line, ProblemReader& reader) {
  bool primary = true;
  for (std::string_view word;
       reader.ok() && !(word = TakeWord(line)).empty();) {
    // The bar needs no space after it.
    if (word.starts_with('|')) {
      if (!std::exchange(primary, false))
        reader.Fail("the items have a second '|'");
      word.remove_prefix(1);
    }
    if (!word.empty()) reader.DeclareWord(word, primary);
  }
}

void ReadOptionLine(std::string_view line, ProblemReader& reader) {
  for (std::string_view word;
       reader.ok() && !(word = TakeWord(line)).empty();) {
    if (word[0] == '|') {
      reader.AddCost(word.substr(1));
    } else {
      reader.UseWord(word);
    }
  }
  reader.EndOption();
}

bool IsWord(std::string_view name) {
  return !name.empty() && !name.starts_with("//") &&
         name.find_first_of(":| \t\r\n\v\f") == name.npos &&
         name.find('\0') == name.npos;
}

}  // namespace

void internal::ReadKnuth(std::string_view text, ProblemReader& reader) {
  bool has_items = false;
  for (uint64_t number = 1; !text.empty() && reader.ok(); ++number) {
    const std::string_view line = text::Trim(text::TakeLine(text));
    if (line.empty() || line[0] == '|' || line.starts_with("//")) continue;
    reader.SetLine(number);
    if (std::exchange(has_items, true)) {
      ReadOptionLine(line, reader);
    } else {
      ReadItemLine(line, reader);
    }
  }
}

std::string internal::ItemWord(const Problem& problem, Item item) {
  const auto [least, most] = problem.multiplicity(item);
  std::string word;
  if (problem.is_primary(item) && least != most)
    absl::StrAppend(&word, least, ":");
  if (problem.is_primary(item) && (least != 1 || most != 1))
    absl::StrAppend(&word, most, "|");
  return word.append(problem.name(item));
}

absl::StatusOr<std::string> FormatProblem(const Problem& problem) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<std::string> {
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
      absl::StrAppend(problem.is_primary(item) ? &primary : &secondary, " ",
                      internal::ItemWord(problem, item));
    }
    if (primary.empty()) return refuse("a problem without a primary item");
    std::string text = absl::StrCat(
        primary.substr(1), secondary.empty() ? "" : " |", secondary, "\n");
    for (OptionId option = 0; option < problem.num_options(); ++option) {
      if (problem.entries(option).empty()) return refuse("an empty option");
      for (const Entry& entry : problem.entries(option)) {
        if (entry.colour != Colour::kNone &&
            !IsWord(problem.name(entry.colour))) {
          return refuse("the colour " +
                        text::Quote(problem.name(entry.colour)));
        }
      }
      absl::StrAppend(&text, FormatOption(problem, option), "\n");
    }
    // No other form begins with such a comment.
    if (internal::DetectFormat(text) != Format::kKnuth ||
        text.starts_with(text::kByteOrderMark))
      text.insert(0, "| Knuth's form\n");
    return text;
  });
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
