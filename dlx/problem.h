// An exact-cover problem, and the builder that validates one.

#ifndef DLX_PROBLEM_H_
#define DLX_PROBLEM_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/types/span.h"

namespace gavotte::dlx {

namespace internal {
struct ProblemData;
}  // namespace internal

// Items and options are numbered from 0 in the order of their creation.
enum class Item : int32_t {};
enum class Colour : int32_t { kNone = 0 };
using OptionId = int32_t;

// The chosen options, in increasing order.
using Solution = std::vector<OptionId>;

// One item of an option. Only a secondary item can have a colour.
struct Entry {
  // Implicit, so that an option reads as `{row, column, {cell, red}}`.
  Entry(Item item, Colour colour = Colour::kNone)  // NOLINT(google-explicit-*)
      : item(item), colour(colour) {}

  Item item;
  Colour colour;
};

// How many chosen options must contain a primary item.
struct Multiplicity {
  int32_t least = 1;
  int32_t most = 1;
};

// Immutable, cheap to copy, and safe to share between threads. The accessors
// take only items, colours and options of this problem.
class Problem {
 public:
  int32_t num_items() const;
  int32_t num_options() const;

  std::string_view name(Item item) const;
  std::string_view name(Colour colour) const;
  bool is_primary(Item item) const;
  Multiplicity multiplicity(Item item) const;  // {0, 1} for a secondary item.

  absl::Span<const Entry> entries(OptionId option) const;
  int64_t cost(OptionId option) const;
  std::string_view option_name(OptionId option) const;  // Empty for none.
  bool has_option_names() const;

 private:
  friend class ProblemBuilder;
  friend struct internal::ProblemData;

  explicit Problem(std::shared_ptr<const internal::ProblemData> data);

  std::shared_ptr<const internal::ProblemData> data_;
};

// Collects items and options in any order. It remembers the first mistake and
// `Build` returns it, so that modelling code needs no check after each call.
class ProblemBuilder {
 public:
  ProblemBuilder();
  ProblemBuilder(ProblemBuilder&& other) noexcept;
  ProblemBuilder& operator=(ProblemBuilder&& other) noexcept;
  ~ProblemBuilder();

  // Names must differ. An item without one is called `#` and its number.
  Item AddPrimary(std::string_view name = {}, Multiplicity multiplicity = {});
  Item AddSecondary(std::string_view name = {});
  std::optional<Item> FindItem(std::string_view name) const;

  // Equal names give the same colour.
  Colour AddColour(std::string_view name);

  // An option without a primary item is accepted, and is never chosen. The
  // name is only for showing results, and need not be unique.
  OptionId AddOption(absl::Span<const Entry> entries, int64_t cost = 0,
                     std::string_view name = {});

  // The first mistake so far.
  const absl::Status& status() const;

  // Hands over what was added, and leaves the builder empty.
  absl::StatusOr<Problem> Build();

 private:
  struct Draft;

  Item AddItem(std::string_view name, Multiplicity multiplicity, bool primary);
  absl::Status ValidateOption(absl::Span<const Entry> entries, int64_t cost);

  std::unique_ptr<Draft> draft_;
};

}  // namespace gavotte::dlx

#endif  // DLX_PROBLEM_H_
