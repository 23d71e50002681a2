#include "dlx/internal/formats/problem_reader.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/size_limits.h"

namespace gavotte::dlx::internal {
namespace {

constexpr uint64_t kMostWarnings = 10;

// Other tools write 3 as 3.0 or 3.000e+00. That is exact only up to 2^53.
bool ParseWhole(std::string_view number, int64_t& whole) {
  if (absl::SimpleAtoi(text::Absl(number), &whole)) return true;
  double real = 0;
  if (!absl::SimpleAtod(text::Absl(number), &real) ||
      real != std::trunc(real) || std::abs(real) >= 0x1p53)
    return false;
  whole = static_cast<int64_t>(real);
  return true;
}

}  // namespace

void ProblemReader::Fail(const std::string& message) {
  if (ok()) status_ = absl::InvalidArgumentError(Place() + message);
}

std::string ProblemReader::Place() const {
  if (place_kind_ == nullptr)
    return place_name_.empty() ? "" : place_name_ + ": ";
  return absl::StrCat(place_kind_, place_number_, ": ");
}

void ProblemReader::CheckBuilder() {
  if (!builder_.status().ok()) Fail(text::Message(builder_.status()));
}

Item ProblemReader::Declare(std::string_view name,
                            std::optional<Multiplicity> multiplicity) {
  if (name.size() > kMaxNameBytes) {
    Fail(absl::StrCat("the name ", text::Quote(name), " is longer than ",
                      kMaxNameBytes, " bytes"));
    return {};
  }
  const Item item = multiplicity ? builder_.AddPrimary(name, *multiplicity)
                                 : builder_.AddSecondary(name);
  primary_.push_back(multiplicity.has_value());
  CheckBuilder();
  return item;
}

Item ProblemReader::DeclareWord(std::string_view word, bool primary) {
  Multiplicity bounds;
  std::string_view name = word;
  if (const size_t bar = word.find('|'); bar != word.npos) {
    const std::string_view range = word.substr(0, bar);
    const size_t colon = range.find(':');
    name.remove_prefix(bar + 1);
    if (!primary)
      Fail(absl::StrCat("the secondary item ", text::Quote(word),
                        " cannot have bounds"));
    // ":2|a" has the lower bound 0, and "1:|a" has no upper one.
    const std::string_view least = colon == 0 ? "0" : range.substr(0, colon);
    const std::string_view most =
        range.ends_with(':') ? "2147483647" : range.substr(colon + 1);
    if (!absl::SimpleAtoi(text::Absl(least), &bounds.least) ||
        !absl::SimpleAtoi(text::Absl(most), &bounds.most)) {
      Fail(absl::StrCat("the bounds of ", text::Quote(word),
                        " are not like 2|a, 1:3|a or 1:|a, up to ", INT32_MAX));
    }
  }
  if (name.empty() || name.find_first_of(":|") != name.npos) {
    Fail(absl::StrCat(
        text::Quote(word),
        " is no item: a name cannot be empty, or hold ':' or '|'"));
  }
  return Declare(name, primary ? std::optional(bounds) : std::nullopt);
}

void ProblemReader::UseOrDeclare(std::string_view name) {
  if (name.empty()) return Fail("an item's name cannot be empty");
  const std::optional<Item> item = builder_.FindItem(name);
  Use(item ? *item : Declare(name, Multiplicity()));
}

void ProblemReader::Use(std::string_view name,
                        std::optional<std::string_view> colour) {
  const std::optional<Item> item = builder_.FindItem(name);
  if (!item) return Fail(absl::StrCat("unknown item ", text::Quote(name)));
  if (colour && (colour->empty() || colour->size() > kMaxNameBytes)) {
    return Fail(absl::StrCat("the colour of item ", text::Quote(name),
                             " is empty or too long"));
  }
  entries_.emplace_back(*item,
                        colour ? builder_.AddColour(*colour) : Colour::kNone);
}

void ProblemReader::UseWord(std::string_view word) {
  const size_t colon = word.find(':');
  Use(word.substr(0, colon), colon == word.npos
                                 ? std::nullopt
                                 : std::optional(word.substr(colon + 1)));
}

void ProblemReader::AddCost(std::string_view number) {
  if (number.empty()) return Fail("the cost is empty");
  int64_t cost = 0;
  if (!ParseWhole(number, cost) ||
      __builtin_add_overflow(cost_, cost, &cost_)) {
    Fail(absl::StrCat("the cost ", text::Quote(number),
                      " is not a whole number, or overflows"));
  }
}

void ProblemReader::EndOption(std::string_view name) {
  if (!ok()) return;
  const OptionId option =
      builder_.AddOption(entries_, std::exchange(cost_, 0), name);
  CheckBuilder();
  const auto is_primary = [this](const Entry& entry) {
    return primary_[IndexOf(entry.item)];
  };
  if (std::none_of(entries_.begin(), entries_.end(), is_primary) &&
      ++idle_options_ <= kMostWarnings) {
    warnings_.push_back(
        absl::StrCat(Place(), "option ", option,
                     " has no primary item, and is never chosen"));
  }
  entries_.clear();
}

absl::StatusOr<Problem> ProblemReader::Finish() {
  if (!ok()) return status_;
  if (primary_.empty()) return absl::InvalidArgumentError("no items found");
  if (idle_options_ > kMostWarnings) {
    warnings_.push_back(
        absl::StrCat(idle_options_, " options in all have no primary item"));
  }
  return builder_.Build();
}

}  // namespace gavotte::dlx::internal
