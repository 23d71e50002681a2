#include "dlx/internal/blocks/clusters.h"

#include <algorithm>
#include <utility>

#include "dlx/internal/tuning.h"

namespace gavotte::dlx::internal {
namespace {

// An item gives each of its steps a weight of 1, which is spread evenly over
// the edges to its other steps.
class ClusterGraph {
 public:
  ClusterGraph(const std::vector<std::vector<int32_t>>& items_of_steps,
               int32_t num_items, Partition& clusters)
      : members_(num_items),
        sizes_(num_items),
        items_(items_of_steps.size()),
        weights_(items_.size()),
        edges_(items_.size()) {
    std::vector<std::vector<int32_t>> steps_of(items_.size());
    for (int32_t step = 0; step < std::ssize(items_); ++step)
      steps_of[clusters.Find(step)].push_back(step);
    for (int32_t cluster = 0; cluster < std::ssize(items_); ++cluster) {
      for (const int32_t step : steps_of[cluster]) {
        for (const int32_t item : items_of_steps[step]) {
          if (members_[item].empty() || members_[item].back().number != cluster)
            members_[item].push_back({cluster, 0});
          ++members_[item].back().steps;
          ++sizes_[item];
        }
      }
    }
    for (int32_t item = 0; item < num_items; ++item) {
      if (sizes_[item] < 2 ||
          members_[item].size() > tuning::kMostClustersOfItem)
        continue;
      for (const auto [cluster, steps] : members_[item]) {
        items_[cluster].push_back({item, steps});
        weights_[cluster] += steps;
        total_ += steps;
      }
    }
  }

  // The cluster with which this one gains most by merging, or -1.
  int32_t BestPartner(int32_t cluster) {
    std::vector<int32_t> neighbours;
    for (const auto [item, steps] : items_[cluster]) {
      const double each = static_cast<double>(steps) / (sizes_[item] - 1);
      for (const auto [other, its_steps] : members_[item]) {
        if (edges_[other] == 0) neighbours.push_back(other);
        edges_[other] += each * its_steps;
      }
    }
    std::pair<double, int32_t> best = {0, -1};
    for (const int32_t other : neighbours) {
      const double gain = std::exchange(edges_[other], 0) -
                          tuning::kBlockResolution * weights_[cluster] *
                              weights_[other] / total_;
      if (other != cluster && gain > 0) best = std::max(best, {gain, other});
    }
    return best.second;
  }

 private:
  // So many steps of some cluster have some item. The number is that of one of
  // the two.
  struct Overlap {
    int32_t number;
    int32_t steps;
  };

  std::vector<std::vector<Overlap>> members_;  // The clusters of each item.
  std::vector<int32_t> sizes_;                 // The steps of each item.
  std::vector<std::vector<Overlap>> items_;    // Those of each cluster.
  std::vector<double> weights_;
  double total_ = 0;
  std::vector<double> edges_;  // All 0 between calls.
};

}  // namespace

// In a pass, each cluster joins its best partner, unless one of the two has
// just been merged.
Partition FindClusters(const std::vector<std::vector<int32_t>>& items_of_steps,
                       int32_t num_items, const base::Watchdog& watchdog) {
  Partition clusters(items_of_steps.size());
  for (int pass = 0;
       pass < tuning::kMostMergingPasses && !watchdog.IsOutOfTime(); ++pass) {
    ClusterGraph graph(items_of_steps, num_items, clusters);
    std::vector<bool> is_merged(items_of_steps.size());
    for (int32_t cluster = 0; cluster < std::ssize(is_merged); ++cluster) {
      const int32_t partner =
          is_merged[cluster] ? -1 : graph.BestPartner(cluster);
      if (partner < 0 || is_merged[partner]) continue;
      clusters.Join(cluster, partner);
      is_merged[cluster] = is_merged[partner] = true;
    }
    if (std::ranges::find(is_merged, true) == is_merged.end()) break;
  }
  return clusters;
}

}  // namespace gavotte::dlx::internal
