#include "tests/support/symmetry_oracle.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace gavotte::test {
namespace {

using Images = std::vector<int>;
using PlainOption = std::map<int, int>;  // The colour of each item, or 0.

// With short cycles, so that few options make a whole orbit.
Images ShortCycles(Random& random, int size) {
  const std::vector<int> order = random.Permutation(size);
  const int length = 2 + random.Below(2) * random.Below(3);
  Images images(size);
  std::iota(images.begin(), images.end(), 0);
  for (int first = random.Below(2); first + length <= size; first += length) {
    for (int i = 0; i < length; ++i)
      images[order[first + i]] = order[first + (i + 1) % length];
  }
  return images;
}

// Items of one orbit are alike. Returns which are primary.
std::vector<bool> AddItems(Random& random, const ProblemShape& shape,
                           const std::vector<Images>& generators,
                           dlx::ProblemBuilder& builder) {
  const size_t size = generators[0].size();
  Images leader(size);
  std::iota(leader.begin(), leader.end(), 0);
  for (size_t pass = 0; pass < size * size; ++pass) {
    for (const Images& images : generators) {
      int& here = leader[pass % size];
      int& there = leader[images[pass % size]];
      here = there = std::min(here, there);
    }
  }
  std::vector<bool> primary(size);
  std::vector<dlx::Multiplicity> bounds(size);
  for (size_t item = 0; item < size; ++item) {
    primary[item] = item == 0 || !shape.secondary || !random.OneIn(2);
    if (shape.multiplicities && random.OneIn(2)) {
      const int least = random.Below(3);
      bounds[item] = {least, least + random.Below(3)};
    }
    primary[item] = primary[leader[item]];
    primary[item] ? builder.AddPrimary("", bounds[leader[item]])
                  : builder.AddSecondary();
  }
  return primary;
}

// Each generator exchanges the colours 1 and 2.
std::vector<PlainOption> OrbitOf(const PlainOption& option,
                                 const std::vector<Images>& generators,
                                 size_t most) {
  std::vector<PlainOption> orbit = {option};
  for (size_t next = 0; next < orbit.size() && orbit.size() <= most; ++next) {
    for (const Images& images : generators) {
      PlainOption image;
      for (const auto& [item, colour] : orbit[next])
        image[images[item]] = colour == 1 || colour == 2 ? 3 - colour : colour;
      if (std::ranges::find(orbit, image) == orbit.end())
        orbit.push_back(image);
    }
  }
  return orbit;
}

class SymmetryLister {
 public:
  SymmetryLister(const dlx::Problem& problem, size_t most)
      : problem_(problem), most_(most) {
    for (dlx::OptionId option = 0; option < problem.num_options(); ++option) {
      PlainOption& plain = options_.emplace_back();
      for (const dlx::Entry entry : problem.entries(option))
        plain[static_cast<int>(entry.item)] = static_cast<int>(entry.colour);
    }
  }

  std::optional<std::set<dlx::Symmetry>> List() {
    items_.resize(problem_.num_items());
    std::iota(items_.begin(), items_.end(), 0);
    do {
      if (KeepsBounds()) Extend();
    } while (std::next_permutation(items_.begin(), items_.end()));
    return found_.size() > most_ ? std::nullopt : std::optional(found_);
  }

 private:
  bool KeepsBounds() const {
    const auto kind = [this](int item) {
      const auto [least, most] = problem_.multiplicity(dlx::Item{item});
      return std::vector<int>{problem_.is_primary(dlx::Item{item}) ? 1 : 0,
                              least, most};
    };
    for (int item = 0; item < problem_.num_items(); ++item) {
      if (kind(item) != kind(items_[item])) return false;
    }
    return true;
  }

  // Whether the next option can go there. Two options must agree on the colour
  // of an item just if their images do.
  bool MayMap(int image) const {
    const auto option = static_cast<int>(images_.size());
    if (options_[option].size() != options_[image].size() ||
        problem_.cost(option) != problem_.cost(image) ||
        std::ranges::find(images_, image) != images_.end())
      return false;
    for (const auto& [item, colour] : options_[option]) {
      const auto there = options_[image].find(items_[item]);
      if (there == options_[image].end() ||
          (colour == 0) != (there->second == 0))
        return false;
      for (int other = 0; other < option; ++other) {
        if (options_[other].contains(item) &&
            (options_[other].at(item) == colour) !=
                (options_[images_[other]].at(items_[item]) == there->second))
          return false;
      }
    }
    return true;
  }

  void Extend() {
    if (images_.size() == options_.size()) {
      found_.insert(images_);
      return;
    }
    for (int image = 0;
         image < problem_.num_options() && found_.size() <= most_; ++image) {
      if (!MayMap(image)) continue;
      images_.push_back(image);
      Extend();
      images_.pop_back();
    }
  }

  const dlx::Problem& problem_;
  const size_t most_;
  std::vector<PlainOption> options_;
  Images items_;
  dlx::Symmetry images_;
  std::set<dlx::Symmetry> found_;
};

}  // namespace

dlx::Problem PlantedProblem(Random& random, const ProblemShape& shape) {
  const int num_items =
      (shape.max_items + 1) / 2 + random.Below(shape.max_items / 2 + 1);
  std::vector<Images> generators = {ShortCycles(random, num_items)};
  if (random.OneIn(3)) generators.push_back(ShortCycles(random, num_items));
  dlx::ProblemBuilder builder;
  const std::vector<bool> primary =
      AddItems(random, shape, generators, builder);
  size_t room = shape.max_options;
  for (int attempt = 0; attempt < shape.max_options; ++attempt) {
    PlainOption first;
    for (int length = shape.least_length + random.Below(3); length >= 0;
         --length) {
      const int item = random.Below(num_items);
      first[item] = shape.colours && !primary[item] ? random.Below(4) : 0;
    }
    const std::vector<PlainOption> orbit = OrbitOf(first, generators, room);
    if (orbit.size() > room) continue;
    room -= orbit.size();
    const int cost = shape.costs ? random.Below(2) : 0;
    for (const PlainOption& option : orbit) {
      std::vector<dlx::Entry> entries;
      for (const auto& [item, colour] : option)
        entries.emplace_back(dlx::Item{item},
                             colour == 0
                                 ? dlx::Colour::kNone
                                 : builder.AddColour(std::to_string(colour)));
      builder.AddOption(entries, cost);
    }
  }
  return *builder.Build();
}

std::optional<std::set<dlx::Symmetry>> AllSymmetries(
    const dlx::Problem& problem, size_t most) {
  return SymmetryLister(problem, most).List();
}

dlx::Problem SteinerTriples(int points) {
  dlx::ProblemBuilder builder;
  const auto pair = [](int low, int high) {
    return dlx::Item{high * (high - 1) / 2 + low};
  };
  for (int i = 0; i < points * (points - 1) / 2; ++i) builder.AddPrimary();
  for (int c = 0; c < points; ++c) {
    for (int b = 0; b < c; ++b) {
      for (int a = 0; a < b; ++a)
        builder.AddOption({pair(a, b), pair(a, c), pair(b, c)});
    }
  }
  return *builder.Build();
}

dlx::Problem LatinSquares(int order) {
  dlx::ProblemBuilder builder;
  const int cells = order * order;
  for (int i = 0; i < 3 * cells; ++i) builder.AddPrimary();
  for (int cell = 0; cell < cells; ++cell) {
    for (int symbol = 0; symbol < order; ++symbol)
      builder.AddOption({dlx::Item{cell},
                         dlx::Item{cells + cell / order * order + symbol},
                         dlx::Item{2 * cells + cell % order * order + symbol}});
  }
  return *builder.Build();
}

dlx::Problem LangfordPairs(int order) {
  dlx::ProblemBuilder builder;
  for (int i = 0; i < 3 * order; ++i) builder.AddPrimary();
  for (int digit = 1; digit <= order; ++digit) {
    for (int slot = order; slot + digit + 1 < 3 * order; ++slot)
      builder.AddOption(
          {dlx::Item{digit - 1}, dlx::Item{slot}, dlx::Item{slot + digit + 1}});
  }
  return *builder.Build();
}

}  // namespace gavotte::test
