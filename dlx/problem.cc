#include "dlx/problem.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/internal/instance.h"
#include "dlx/internal/size_limits.h"

namespace gavotte::dlx {

using internal::IndexOf;
using internal::kMaxEntries;
using internal::kMaxItems;
using internal::kMaxTotalCost;

Problem::Problem(std::shared_ptr<const internal::ProblemData> data)
    : data_(std::move(data)) {}

int32_t Problem::num_items() const { return data_->instance.num_items(); }

int32_t Problem::num_options() const { return data_->instance.num_options(); }

std::string_view Problem::name(Item item) const {
  return data_->item_names[IndexOf(item)];
}

std::string_view Problem::name(Colour colour) const {
  return data_->colour_names[static_cast<int32_t>(colour)];
}

bool Problem::is_primary(Item item) const {
  return data_->instance.items[IndexOf(item)].primary;
}

Multiplicity Problem::multiplicity(Item item) const {
  const internal::ItemBounds& bounds = data_->instance.items[IndexOf(item)];
  return {.least = bounds.need, .most = bounds.room};
}

absl::Span<const Entry> Problem::entries(OptionId option) const {
  const std::span<const Entry> entries = data_->instance.option(option);
  return {entries.data(), entries.size()};
}

int64_t Problem::cost(OptionId option) const { return data_->costs[option]; }

std::string_view Problem::option_name(OptionId option) const {
  if (option >= std::ssize(data_->option_names)) return {};
  return data_->option_names[option];
}

bool Problem::has_option_names() const { return !data_->option_names.empty(); }

struct ProblemBuilder::Draft {
  internal::ProblemData data;
  absl::flat_hash_map<std::string, Item> items;
  absl::flat_hash_map<std::string, Colour> colours;
  std::vector<OptionId> last_option;  // Per item, to notice a repeat.
  int64_t total_cost = 0;
  absl::Status status;
};

ProblemBuilder::ProblemBuilder() : draft_(std::make_unique<Draft>()) {}
ProblemBuilder::ProblemBuilder(ProblemBuilder&&) noexcept = default;
ProblemBuilder& ProblemBuilder::operator=(ProblemBuilder&&) noexcept = default;
ProblemBuilder::~ProblemBuilder() = default;

Item ProblemBuilder::AddPrimary(std::string_view name,
                                Multiplicity multiplicity) {
  return AddItem(name, multiplicity, /*primary=*/true);
}

Item ProblemBuilder::AddSecondary(std::string_view name) {
  return AddItem(name, {.least = 0, .most = 1}, /*primary=*/false);
}

Item ProblemBuilder::AddItem(std::string_view name, Multiplicity multiplicity,
                             bool primary) {
  internal::ProblemData& data = draft_->data;
  const Item item{data.instance.num_items()};
  if (IndexOf(item) == kMaxItems) {
    draft_->status.Update(absl::ResourceExhaustedError(
        absl::StrCat("more than ", kMaxItems, " items")));
    return item;
  }
  std::string label =
      name.empty() ? absl::StrCat("#", IndexOf(item)) : std::string(name);
  if (!name.empty()) base::MakeRoomIn(draft_->items);
  if (!name.empty() &&
      !draft_->items.try_emplace(std::string(label), item).second) {
    draft_->status.Update(absl::InvalidArgumentError(
        absl::StrCat("item '", label, "' is declared twice")));
  }
  if (multiplicity.least < 0 || multiplicity.least > multiplicity.most) {
    draft_->status.Update(absl::InvalidArgumentError(absl::StrCat(
        "item '", label, "' has the bounds ", multiplicity.least, ":",
        multiplicity.most, ", which are negative or reversed")));
  }
  data.instance.items.push_back(
      {multiplicity.least, multiplicity.most, primary});
  data.item_names.push_back(std::move(label));
  draft_->last_option.push_back(-1);
  return item;
}

std::optional<Item> ProblemBuilder::FindItem(std::string_view name) const {
  const auto found =
      draft_->items.find(absl::string_view(name.data(), name.size()));
  if (found == draft_->items.end()) return std::nullopt;
  return found->second;
}

Colour ProblemBuilder::AddColour(std::string_view name) {
  std::vector<std::string>& names = draft_->data.colour_names;
  base::MakeRoomIn(draft_->colours);
  const auto [entry, added] = draft_->colours.try_emplace(
      std::string(name), static_cast<Colour>(names.size()));
  draft_->data.instance.has_colours = true;
  if (added) names.emplace_back(name);
  return entry->second;
}

absl::Status ProblemBuilder::ValidateOption(absl::Span<const Entry> entries,
                                            int64_t cost) {
  const internal::ProblemData& data = draft_->data;
  const OptionId option = data.instance.num_options();
  const auto mistake = [option](const auto&... words) {
    return absl::InvalidArgumentError(
        absl::StrCat("option ", option, " ", words...));
  };
  if (data.instance.entries.size() + entries.size() > kMaxEntries ||
      option == kMaxEntries) {
    return absl::ResourceExhaustedError(
        absl::StrCat("the options have more than ", kMaxEntries, " entries"));
  }
  for (const Entry& entry : entries) {
    const int32_t item = IndexOf(entry.item);
    if (item < 0 || item >= data.instance.num_items()) {
      return mistake("has the unknown item #", item);
    }
    const std::string& name = data.item_names[item];
    if (std::exchange(draft_->last_option[item], option) == option) {
      return mistake("has item '", name, "' twice");
    }
    if (static_cast<uint32_t>(entry.colour) >= data.colour_names.size()) {
      return mistake("gives item '", name, "' an unknown colour");
    }
    if (entry.colour != Colour::kNone && data.instance.items[item].primary) {
      return mistake("gives a colour to the primary item '", name, "'");
    }
  }
  const int64_t room = kMaxTotalCost - draft_->total_cost;
  if (cost > room || cost < -room) {
    return mistake("has a cost that overflows: all costs together may reach ",
                   kMaxTotalCost);
  }
  draft_->total_cost += std::abs(cost);
  return absl::OkStatus();
}

OptionId ProblemBuilder::AddOption(absl::Span<const Entry> entries,
                                   int64_t cost, std::string_view name) {
  internal::ProblemData& data = draft_->data;
  internal::Instance& instance = data.instance;
  const OptionId option = instance.num_options();
  if (draft_->status.ok()) draft_->status = ValidateOption(entries, cost);
  if (!draft_->status.ok()) return option;

  instance.entries.insert(instance.entries.end(), entries.begin(),
                          entries.end());
  instance.CloseOption();
  data.costs.push_back(cost);
  if (!name.empty()) {
    data.option_names.resize(option);
    data.option_names.emplace_back(name);
  }
  if (std::none_of(entries.begin(), entries.end(), [&](const Entry& entry) {
        return instance.items[IndexOf(entry.item)].primary;
      })) {
    data.idle_options.push_back(option);
  }
  return option;
}

const absl::Status& ProblemBuilder::status() const { return draft_->status; }

absl::StatusOr<Problem> ProblemBuilder::Build() {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<Problem> {
    const std::unique_ptr<Draft> draft =
        std::exchange(draft_, std::make_unique<Draft>());
    if (!draft->status.ok()) return draft->status;
    return Problem(
        std::make_shared<internal::ProblemData>(std::move(draft->data)));
  });
}

}  // namespace gavotte::dlx
