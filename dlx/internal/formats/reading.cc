#include "dlx/internal/formats/reading.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/memory.h"
#include "dlx/base/table.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/table.h"

namespace gavotte::dlx::internal {
namespace {

// The numbers of items and options, in either order.
struct SizeLine {
  bool Matches(const Problem& problem) const {
    return std::minmax(first, second) ==
           std::minmax<int64_t>(problem.num_items(), problem.num_options());
  }

  int64_t first = 0;
  int64_t second = 0;
  uint64_t line = 0;
  std::string_view below;
};

// What stands between the fences of Markdown, with its lines numbered as
// before.
std::string_view Unfenced(std::string_view text) {
  constexpr std::string_view kFence = "```";
  if (!text.starts_with(kFence)) return text;
  std::string_view inner = text::Trim(text);
  inner.remove_prefix(std::min(inner.size(), inner.find('\n')));
  if (!inner.ends_with("\n```")) return text;
  return inner.substr(0, inner.size() - kFence.size());
}

std::optional<SizeLine> FindSizeLine(std::string_view text) {
  constexpr char kSeparators[] = " \t,;\"";
  constexpr size_t kLongestLine = 80;
  SizeLine sizes;
  std::string_view line;
  do {
    if (text.empty()) return std::nullopt;
    line = text::Trim(text::TakeLine(text));
    ++sizes.line;
  } while (line.find_first_not_of(kSeparators) == line.npos || line[0] == '|' ||
           text::IsRemark(line) || line.starts_with("sep="));
  line = line.substr(0, line.find_last_not_of(kSeparators) + 1);
  // Empty cells before or between the numbers make it a row.
  if (line.size() > kLongestLine || line[0] == ',' || line[0] == ';' ||
      std::ranges::count(line, ',') + std::ranges::count(line, ';') > 1)
    return std::nullopt;
  const std::vector<absl::string_view> words = absl::StrSplit(
      text::Absl(line), absl::ByAnyChar(kSeparators), absl::SkipEmpty());
  if (words.size() != 2 || !absl::SimpleAtoi(words[0], &sizes.first) ||
      !absl::SimpleAtoi(words[1], &sizes.second) ||
      std::min(sizes.first, sizes.second) < 1)
    return std::nullopt;
  sizes.below = text;
  // Above more numbers, "1 2" is a row or the items, and a typing error there
  // or below could make it match by chance.
  if (std::min(sizes.first, sizes.second) == 1 &&
      std::max(sizes.first, sizes.second) <= 2 &&
      std::ranges::none_of(text::TakeLine(text), absl::ascii_isalpha))
    return std::nullopt;
  return sizes;
}

Reading ReadAs(std::string_view text, Format format, uint64_t lines_above) {
  std::vector<std::string> warnings;
  ProblemReader reader(warnings, lines_above);
  base::RowOf(kFormats, format).read(text, reader);
  absl::StatusOr<Problem> problem = reader.Finish();
  base::RethrowIfOutOfMemory(problem.status());
  return {std::move(problem),
          {format, /*has_sizes=*/lines_above > 0},
          std::move(warnings),
          reader.line()};
}

// Of two failures, the one that got further is more likely what was meant. Its
// message says how the text was read, which is not obvious here.
Reading Blame(Reading plain, Reading sized, const SizeLine& sizes) {
  if (sized.problem.ok() && sized.problem->num_options() > 0) {
    sized.problem = absl::InvalidArgumentError(absl::StrCat(
        "line ", sizes.line, ": the sizes ", sizes.first, " and ", sizes.second,
        " do not match the ",
        text::Plural(sized.problem->num_options(), "option"), " and ",
        text::Plural(sized.problem->num_items(), "item"), " below; and as ",
        DescribeLayout(plain.layout), ", ", plain.problem.status().message()));
    return sized;
  }
  Reading& further =
      !sized.problem.ok() && sized.last_line > plain.last_line ? sized : plain;
  further.problem = absl::InvalidArgumentError(
      absl::StrCat(further.problem.status().message(), " (read as ",
                   DescribeLayout(further.layout), ")"));
  return std::move(further);
}

}  // namespace

Format DetectFormat(std::string_view text) {
  for (const Named<Format>& format : ListFormats()) {
    const auto recognises = base::RowOf(kFormats, format.value).recognises;
    if (recognises != nullptr && recognises(text)) return format.value;
  }
  return Format::kKnuth;
}

Reading ReadProblem(std::string_view text, Format format) {
  text = Unfenced(text);
  const bool detects = format == Format::kAuto;
  Reading plain = ReadAs(text, detects ? DetectFormat(text) : format, 0);
  // A matrix under its sizes can pass for the OR-Library's form. That would be
  // a problem in which no option has any item but the first.
  const bool is_doubtful = detects && plain.layout.format == Format::kOrlib;
  if (plain.problem.ok() && !is_doubtful) return plain;
  const std::optional<SizeLine> sizes = FindSizeLine(text);
  if (!sizes) return plain;

  std::optional<Reading> best;
  for (const Format form : {Format::kMatrix, Format::kKnuth}) {
    if (!detects && form != format) continue;
    if (plain.problem.ok() && form != Format::kMatrix) continue;
    Reading sized = ReadAs(sizes->below, form, sizes->line);
    if (sized.problem.ok() && sizes->Matches(*sized.problem)) return sized;
    if (!best || std::pair(sized.problem.ok(), sized.last_line) >
                     std::pair(best->problem.ok(), best->last_line))
      best = std::move(sized);
  }
  if (plain.problem.ok() || !best) return plain;
  return Blame(std::move(plain), *std::move(best), *sizes);
}

}  // namespace gavotte::dlx::internal
