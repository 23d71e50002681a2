#include "dlx/internal/optimise/master.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

constexpr double kUnbounded = std::numeric_limits<double>::max();

}  // namespace

Master::Master(const Instance& instance, const Decomposition& decomposition,
               std::span<const double> costs)
    : instance_(instance), decomposition_(decomposition), costs_(costs) {
  std::vector<Simplex::Range> rows;
  for (const int32_t item : decomposition.links) {
    const auto [need, room, primary] = instance.items[item];
    rows.push_back({need > 0 ? need : -kUnbounded,
                    room < instance.num_options() ? room : kUnbounded});
  }
  rows.resize(rows.size() + decomposition.blocks.size(), {1, 1});
  simplex_ = Simplex::Create(rows);
  num_rows_ = static_cast<int>(rows.size());
  first_way_ = num_rows_ + static_cast<int>(decomposition.free_options.size());

  // A block's artificial column must be dearer than any of its ways.
  std::vector<std::vector<Entry>> entries;
  std::vector<Simplex::Column> columns;
  entries.reserve(first_way_);
  columns.reserve(first_way_);
  size_t longest = 0;
  for (const std::vector<Alternatives>& steps : decomposition.blocks)
    longest = std::max(longest, steps.size());
  const double dear =
      1024 * tuning::kFirstArtificialCost * static_cast<double>(longest);
  for (int row = 0; row < num_rows_; ++row)
    columns.push_back(
        {entries.emplace_back(1, Item{row}), dear, {0, kUnbounded}});
  for (const OptionId option : decomposition.free_options)
    columns.push_back(
        {entries.emplace_back(RowsOf({&option, 1})), costs[option], {0, 1}});
  simplex_->AddColumns(columns);
}

std::vector<Entry> Master::RowsOf(std::span<const int32_t> choices) const {
  std::vector<Entry> rows;
  for (const int32_t choice : choices) {
    if (choice >= instance_.num_options()) continue;
    for (const Entry entry : instance_.option(choice)) {
      if (const int32_t link = decomposition_.link_of[IndexOf(entry.item)];
          link >= 0)
        rows.emplace_back(Item{link});
    }
  }
  std::ranges::sort(rows, {}, &Entry::item);
  return rows;
}

void Master::Add(std::vector<Way> ways) {
  ForgetStaleWays();
  std::vector<std::vector<Entry>> entries;
  std::vector<Simplex::Column> columns;
  entries.reserve(ways.size());
  for (Way& way : ways) {
    entries.push_back(RowsOf(way.choices));
    entries.back().emplace_back(
        Item{static_cast<int32_t>(decomposition_.links.size()) + way.block});
    double cost = 0;
    for (const int32_t choice : way.choices) cost += costs_[choice];
    columns.push_back({entries.back(), cost, {0, kUnbounded}});
    way.last_used = solves_;
    ways_.push_back(std::move(way));
  }
  if (!columns.empty()) simplex_->AddColumns(columns);
}

// Keeps the half that was in a basis most lately.
void Master::ForgetStaleWays() {
  if (ways_.size() <= tuning::kWaysPerRow * num_rows_) return;
  std::vector<uint64_t> times;
  times.reserve(ways_.size());
  for (const Way& way : ways_) times.push_back(way.last_used);
  const auto median = times.begin() + std::ssize(times) / 2;
  std::ranges::nth_element(times, median);
  std::vector<int> stale;
  for (int column = first_way_; Way & way : std::exchange(ways_, {})) {
    way.last_used < *median ? stale.push_back(column)
                            : ways_.push_back(std::move(way));
    ++column;
  }
  if (!stale.empty()) simplex_->DeleteColumns(stale);
}

void Master::Impose(std::span<const Decision> decisions) {
  int column = num_rows_;
  for (const OptionId option : decomposition_.free_options)
    simplex_->SetRange(column++,
                       {decisions[option] == Decision::kTaken ? 1.0 : 0.0,
                        decisions[option] == Decision::kDropped ? 0.0 : 1.0});
  for (const Way& way : ways_) {
    const bool is_out = std::ranges::any_of(way.choices, [&](int32_t choice) {
      return decisions[choice] == Decision::kDropped;
    });
    simplex_->SetRange(column++, {0, is_out ? 0 : kUnbounded});
  }
  has_new_bounds_ = true;
}

bool Master::Solve(const base::Watchdog& watchdog) {
  const uint64_t before = pivots_;
  const Simplex::Outcome outcome = simplex_->Solve(
      std::exchange(has_new_bounds_, false) ? Simplex::Method::kDual
                                            : Simplex::Method::kPrimal,
      tuning::kMostMasterPivotsPerRow * num_rows_, watchdog, pivots_);
  work_ += (pivots_ - before + tuning::kPivotsPerSetUp) *
           (2 * num_rows_ + ways_.size() / 2 + 50);
  ++solves_;
  for (int column = first_way_; Way & way : ways_) {
    if (Simplex::Matters(simplex_->basis()[column])) way.last_used = solves_;
    way.share = simplex_->values()[column++];
  }
  return outcome == Simplex::Outcome::kOptimal;
}

std::vector<double> Master::Shares() const {
  std::vector<double> shares(costs_.size());
  for (int column = num_rows_;
       const OptionId option : decomposition_.free_options)
    shares[option] = simplex_->values()[column++];
  for (const Way& way : ways_) {
    if (way.share <= 0) continue;
    for (const int32_t choice : way.choices) shares[choice] += way.share;
  }
  shares.resize(instance_.num_options());
  return shares;
}

}  // namespace gavotte::dlx::internal
