#include "dlx/formats.h"

#include <algorithm>
#include <new>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/table.h"
#include "dlx/base/text.h"
#include "dlx/internal/formats/table.h"

namespace gavotte::dlx {
namespace {

Format DetectFormat(std::string_view text) {
  for (const Named<Format>& format : ListFormats()) {
    const auto recognises =
        base::RowOf(internal::kFormats, format.value).recognises;
    if (recognises != nullptr && recognises(text)) return format.value;
  }
  return Format::kKnuth;
}

}  // namespace

std::vector<Named<Format>> ListFormats() {
  return base::ListRows<Format>(internal::kFormats);
}

std::vector<Named<Export>> ListExports() {
  return base::ListRows<Export>(internal::kExports);
}

absl::StatusOr<std::string> ExportProblem(const Problem& problem,
                                          Export form) try {
  return base::RowOf(internal::kExports, form).write(problem);
} catch (const std::bad_alloc&) {
  return base::OutOfMemory();
}

absl::StatusOr<Problem> ParseProblem(std::string_view text, Format format,
                                     std::vector<std::string>* warnings) try {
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
  internal::ProblemReader reader(warnings);
  if (format == Format::kAuto) format = DetectFormat(text);
  base::RowOf(internal::kFormats, format).read(text, reader);
  return reader.Finish();
} catch (const std::bad_alloc&) {
  return base::OutOfMemory();
}

}  // namespace gavotte::dlx
