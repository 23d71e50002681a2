#include "dlx/formats.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/table.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/reading.h"
#include "dlx/internal/formats/table.h"

namespace gavotte::dlx {
namespace {

// A text may list the items in another order, and so may an option's entries.
bool IsSameProblem(const Problem& left, const Problem& right,
                   bool with_option_names) {
  const auto items = [](const Problem& problem) {
    std::vector<std::tuple<std::string_view, bool, int32_t, int32_t>> all;
    for (int32_t index = 0; index < problem.num_items(); ++index) {
      const Item item{index};
      const auto [least, most] = problem.multiplicity(item);
      all.emplace_back(problem.name(item), problem.is_primary(item), least,
                       most);
    }
    std::ranges::sort(all);
    return all;
  };
  const auto entries = [](const Problem& problem, OptionId option) {
    std::vector<std::pair<std::string_view, std::string_view>> all;
    for (const auto [item, colour] : problem.entries(option))
      all.emplace_back(problem.name(item), problem.name(colour));
    std::ranges::sort(all);
    return all;
  };
  if (left.num_options() != right.num_options() || items(left) != items(right))
    return false;
  for (OptionId option = 0; option < left.num_options(); ++option) {
    if (left.cost(option) != right.cost(option) ||
        entries(left, option) != entries(right, option) ||
        (with_option_names &&
         left.option_name(option) != right.option_name(option)))
      return false;
  }
  return true;
}

// The form of a text is guessed, so an odd name can give it another meaning.
absl::Status CheckReadsBack(const std::string& text, const Problem& problem,
                            Format format) {
  const absl::StatusOr<Problem> again = ParseProblem(text);
  base::RethrowIfOutOfMemory(again.status());
  if (again.ok() && IsSameProblem(problem, *again, format != Format::kKnuth))
    return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat(
      DescribeLayout({format}), " cannot hold this problem, since it would ",
      again.ok() ? "be read back as another" : "not be read back: ",
      again.status().message(), format == Format::kJson ? "" : "; try JSON"));
}

}  // namespace

std::vector<Named<Format>> ListFormats() {
  return base::ListRows<Format>(internal::kFormats);
}

std::vector<Named<Export>> ListExports() {
  return base::ListRows<Export>(internal::kExports);
}

std::string DescribeLayout(Layout layout) {
  return absl::StrCat(
      text::Absl(base::RowOf(internal::kFormats, layout.format).title),
      layout.has_sizes ? " under a line of sizes" : "");
}

absl::StatusOr<std::string> ExportProblem(const Problem& problem, Export form) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<std::string> {
    const internal::ExportRow& row = base::RowOf(internal::kExports, form);
    absl::StatusOr<std::string> text = row.write(problem);
    if (!text.ok() || !row.read_as) return text;
    if (absl::Status status = CheckReadsBack(*text, problem, *row.read_as);
        !status.ok())
      return status;
    return text;
  });
}

absl::StatusOr<Problem> ParseProblem(std::string_view text, Format format,
                                     std::vector<std::string>* warnings,
                                     Layout* layout) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Problem> {
    if (text.size() > kMaxProblemBytes) {
      return absl::ResourceExhaustedError(absl::StrCat(
          "the problem is larger than ", kMaxProblemBytes, " bytes"));
    }
    if (const size_t zero = text.find('\0'); zero != text.npos) {
      return absl::InvalidArgumentError(absl::StrCat(
          "line ", 1 + std::count(text.begin(), text.begin() + zero, '\n'),
          ": this is binary data, not UTF-8 text"));
    }
    if (text.starts_with(text::kByteOrderMark))
      text.remove_prefix(text::kByteOrderMark.size());
    internal::Reading reading = internal::ReadProblem(text, format);
    if (warnings != nullptr)
      warnings->insert(warnings->end(), reading.warnings.begin(),
                       reading.warnings.end());
    if (layout != nullptr) *layout = reading.layout;
    return std::move(reading.problem);
  });
}

}  // namespace gavotte::dlx
