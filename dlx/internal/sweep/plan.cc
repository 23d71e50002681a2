#include "dlx/internal/sweep/plan.h"

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>
#include <utility>

#include "dlx/internal/symmetry/columns.h"
#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// The options that each step decides on. Those of an item with room for one
// exclude each other, and so share a step.
std::vector<std::vector<OptionId>> GroupOptions(const Instance& instance) {
  std::vector<std::vector<OptionId>> by_item(instance.num_items());
  for (OptionId option = 0; option < instance.num_options(); ++option) {
    // An item with more room, such as a piece, is seldom in one place.
    const Entry first =
        std::ranges::min(instance.option(option), {}, [&](Entry entry) {
          const ItemBounds bounds = instance.items[IndexOf(entry.item)];
          return std::tuple(!bounds.primary, bounds.room > 1, entry.item);
        });
    by_item[IndexOf(first.item)].push_back(option);
  }
  std::vector<std::vector<OptionId>> groups;
  for (int32_t item = 0; item < instance.num_items(); ++item) {
    if (instance.items[item].room > 1) {
      for (const OptionId option : by_item[item]) groups.push_back({option});
    } else if (!by_item[item].empty()) {
      groups.push_back(std::move(by_item[item]));
    }
  }
  return groups;
}

// The codes for so many colours: the least numbers with equally many bits set.
std::vector<uint64_t> ColourCodes(size_t colours) {
  for (int width = 2;; ++width) {
    std::vector<uint64_t> codes;
    for (uint64_t code = 1;
         code < uint64_t{1} << width && codes.size() < colours; ++code) {
      if (std::popcount(code) == width / 2) codes.push_back(code);
    }
    if (codes.size() == colours) {
      codes.insert(codes.begin(),
                   (uint64_t{1} << width) - 1);  // For no colour.
      return codes;
    }
  }
}

class SweepPlanner {
 public:
  explicit SweepPlanner(const Instance& instance)
      : instance_(instance), fields_(instance.num_items()) {
    for (const auto [item, colour] : instance.entries)
      ++fields_[IndexOf(item)].uses_left;
    if (instance.has_colours) columns_ = ColumnsOf(instance);
  }

  std::optional<std::vector<SweepStep>> Plan() && {
    std::vector<SweepStep> steps;
    for (const std::vector<OptionId>& group : GroupOptions(instance_)) {
      SweepStep& step = steps.emplace_back();
      step.shared = ~uint64_t{0};
      for (const OptionId option : group) {
        Move& move = step.moves.emplace_back();
        for (const Entry entry : instance_.option(option)) {
          if (!Enter(IndexOf(entry.item), option, step, move))
            return std::nullopt;
        }
        step.shared &= move.clashes;
      }
      taken_ &= ~step.leaving;
    }
    return steps;
  }

 private:
  struct Field {
    bool is_open = false;
    int32_t uses_left = 0;
    uint64_t bits = 0;  // 0 for an item that can never object.
    uint64_t one = 0;   // The lowest of them.
    uint64_t first_count = 0;
    std::vector<uint64_t> codes;  // By shade.
  };

  bool Enter(int32_t item, OptionId option, SweepStep& step, Move& move) {
    Field& field = fields_[item];
    const ItemBounds bounds = instance_.items[item];
    if (!std::exchange(field.is_open, true) && !Open(item, step)) return false;
    if (bounds.room > 1) {
      move.adds += field.one;
      step.guards |= std::bit_floor(field.bits);
    } else {
      const uint64_t code =
          field.codes.empty() ? field.bits
                              : field.codes[ShadeOf(item, option)] * field.one;
      move.sets |= code;
      move.clashes |= code == field.bits ? code : field.bits ^ code;
    }
    if (--field.uses_left > 0) return true;
    step.leaving |= field.bits;
    if (bounds.need > 0 && bounds.room == 1) step.required |= field.bits;
    if (bounds.need > 0 && bounds.room > 1)
      step.minima.push_back(
          {field.bits, (field.first_count + bounds.need) * field.one});
    return true;
  }

  int32_t ShadeOf(int32_t item, OptionId option) const {
    return std::ranges::lower_bound(columns_[item].uses, option, {},
                                    &Use::option)
        ->shade;
  }

  // Finds bits for the item, if there are enough in a row.
  bool Open(int32_t item, SweepStep& step) {
    Field& field = fields_[item];
    const ItemBounds bounds = instance_.items[item];
    if (bounds.need == 0 && bounds.room >= field.uses_left) return true;
    int width = 1;
    if (bounds.room > 1) {
      const auto most = static_cast<uint64_t>(
          std::max(bounds.need, std::min(bounds.room, field.uses_left)));
      width = static_cast<int>(std::bit_width(most)) + 1;
      field.first_count = (uint64_t{1} << (width - 1)) - 1 - most;
    } else if (const int32_t shades = ShadesOf(item); shades > 0) {
      field.codes = ColourCodes(shades);
      width = static_cast<int>(std::bit_width(field.codes[0]));
    }
    for (int shift = 0; shift + width <= tuning::kMostFrontierBits; ++shift) {
      field.one = uint64_t{1} << shift;
      field.bits = ((uint64_t{1} << width) - 1) << shift;
      if ((field.bits & taken_) != 0) continue;
      taken_ |= field.bits;
      step.opening |= field.first_count * field.one;
      return true;
    }
    return false;
  }

  int32_t ShadesOf(int32_t item) const {
    if (columns_.empty()) return 0;
    return std::ranges::max(columns_[item].uses, {}, &Use::shade).shade;
  }

  const Instance& instance_;
  std::vector<ItemColumn> columns_;  // Only if there are colours.
  std::vector<Field> fields_;
  uint64_t taken_ = 0;
};

}  // namespace

std::optional<std::vector<SweepStep>> PlanSweep(const Instance& instance) {
  return SweepPlanner(instance).Plan();
}

}  // namespace gavotte::dlx::internal
