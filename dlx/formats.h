// Problems as text. docs/cover.md describes the forms.

#ifndef DLX_FORMATS_H_
#define DLX_FORMATS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dlx/named.h"
#include "dlx/problem.h"

namespace gavotte::dlx {

enum class Format : uint8_t { kAuto, kKnuth, kJson, kMatrix, kOrlib };

// Every format, with the name that `gavotte cover --input-format` knows it by.
std::vector<Named<Format>> ListFormats();

// `ParseProblem` refuses a longer text. Later releases may allow more.
inline constexpr size_t kMaxProblemBytes = size_t{1} << 30;

// How a text was understood.
struct Layout {
  Format format = Format::kAuto;
  bool has_sizes = false;  // Whether a line of sizes stands above that form.
};

// Such as "a 0/1 matrix under a line of sizes".
std::string DescribeLayout(Layout layout);

// Errors and warnings begin with their place, such as "line 3: ".
absl::StatusOr<Problem> ParseProblem(
    std::string_view text, Format format = Format::kAuto,
    std::vector<std::string>* warnings = nullptr, Layout* layout = nullptr);

// Knuth's form, which leaves out the names of options. Fails on what else it
// cannot hold, such as an item whose name has a space.
absl::StatusOr<std::string> FormatProblem(const Problem& problem);

enum class Export : uint8_t { kKnuth, kJson, kMatrix, kLp, kCnf };

// Every such form, with the name that `gavotte cover convert --to` knows it by.
std::vector<Named<Export>> ListExports();

// Options keep their numbers, and in JSON and a matrix their names. Fails on
// what the form cannot hold. Of the first three forms, `ParseProblem` is sure
// to give the same problem back.
absl::StatusOr<std::string> ExportProblem(const Problem& problem, Export form);

// One option as in Knuth's form: "a b x:red |7".
std::string FormatOption(const Problem& problem, OptionId option);

}  // namespace gavotte::dlx

#endif  // DLX_FORMATS_H_
