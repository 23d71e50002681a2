#include "dlx/internal/symmetry/automorphisms.h"

#ifdef GAVOTTE_HAS_NAUTY

#include <algorithm>
#include <chrono>
#include <exception>
#include <mutex>
#include <numeric>
#include <optional>
#include <utility>

#include "dlx/base/memory.h"
#include "dlx/base/watchdog.h"

// Last, since it defines many common words.
#include <nausparse.h>

namespace gavotte::dlx::internal {
namespace {

// nauty recurses once for each level.
constexpr int kDeepestLevel = 4096;
constexpr size_t kMostGeneratorBytes = size_t{256} << 20;

// nauty's callbacks take no context, and one flag stops all its searches. So
// there is only one at a time.
class NautyCall {
 public:
  explicit NautyCall(const GraphQuestion& question)
      : question_(question), watchdog_(question.limits) {}

  GraphAnswer Run() && {
    static std::timed_mutex mutex;
    std::unique_lock lock(mutex, std::try_to_lock);
    while (!lock.owns_lock() &&
           !lock.try_lock_for(std::chrono::milliseconds(5))) {
      if (const std::optional<Stop> stop = watchdog_.CheckTime())
        return {.stop = *stop};
    }
    current_ = this;
    Search();
    current_ = nullptr;
    if (exception_) std::rethrow_exception(exception_);
    if (question_.with_canonical_form && answer_.stop == Stop::kExhausted)
      WriteCanonicalForm();
    return std::move(answer_);
  }

 private:
  // nauty only reads a graph that it is given, and never reallocates arrays
  // that are long enough.
  static sparsegraph ViewOf(const Graph& lists) {
    return {.nde = lists.neighbours.size(),
            .v = const_cast<size_t*>(lists.starts.data()),
            .nv = static_cast<int>(lists.degrees.size()),
            .d = const_cast<int*>(lists.degrees.data()),
            .e = const_cast<int*>(lists.neighbours.data()),
            .vlen = lists.starts.size(),
            .dlen = lists.degrees.size(),
            .elen = lists.neighbours.size()};
  }

  void Search() {
    const std::vector<int32_t>& colours = question_.colours;
    labels_.resize(colours.size());
    std::iota(labels_.begin(), labels_.end(), 0);
    std::ranges::sort(labels_, {}, [&](int vertex) {
      return std::pair(colours[vertex], vertex);
    });
    std::vector<int> cell_goes_on(colours.size());
    for (size_t i = 1; i < colours.size(); ++i)
      cell_goes_on[i - 1] =
          colours[labels_[i - 1]] == colours[labels_[i]] ? 1 : 0;
    std::vector<int> orbits(colours.size());
    if (question_.with_canonical_form) canonical_ = question_.graph;

    DEFAULTOPTIONS_SPARSEGRAPH(options);
    options.defaultptn = FALSE;
    options.getcanon = question_.with_canonical_form ? TRUE : FALSE;
    options.usernodeproc = OnNode;
    options.userautomproc = OnGenerator;
    options.userlevelproc = OnLevel;
    sparsegraph given = ViewOf(question_.graph);
    sparsegraph canonical = ViewOf(canonical_);
    statsblk statistics;
    sparsenauty(&given, labels_.data(), cell_goes_on.data(), orbits.data(),
                &options, &statistics, &canonical);
    nauty_kill_request = 0;
    nauty_freedyn();
    nautil_freedyn();
    nausparse_freedyn();
  }

  void WriteCanonicalForm() {
    std::vector<int32_t>& form = answer_.canonical_form;
    for (size_t vertex = 0; vertex < labels_.size(); ++vertex) {
      form.push_back(~question_.colours[labels_[vertex]]);
      const auto before = std::ssize(form);
      for (int i = 0; i < canonical_.degrees[vertex]; ++i) {
        const int neighbour =
            canonical_.neighbours[canonical_.starts[vertex] + i];
        if (std::cmp_less(neighbour, vertex)) form.push_back(neighbour);
      }
      std::sort(form.begin() + before, form.end());
    }
  }

  // An exception must not pass through nauty.
  template <typename Work>
  static void Guard(const Work& work) {
    NautyCall& call = *current_;
    if (call.answer_.stop != Stop::kExhausted) return;
    try {
      call.answer_.stop = work(call).value_or(Stop::kExhausted);
    } catch (...) {
      call.exception_ = std::current_exception();
      call.answer_.stop = Stop::kError;
    }
    if (call.answer_.stop != Stop::kExhausted) nauty_kill_request = 1;
  }

  static void OnNode(graph* /*graph*/, int* /*labels*/, int* /*cells*/,
                     int level, int /*num_cells*/, int /*target*/, int /*code*/,
                     int /*words*/, int /*size*/) {
    Guard([level](NautyCall& call) -> std::optional<Stop> {
      if (level > kDeepestLevel) return Stop::kMemory;
      uint64_t& nodes = call.answer_.nodes;
      nodes += call.watchdog_.Allow(nodes, call.question_.nodes_per_step);
      return call.watchdog_.Check(nodes);
    });
  }

  static void OnGenerator(int /*count*/, int* images, int* /*orbits*/,
                          int /*num_orbits*/, int /*fixed*/, int size) {
    Guard([images, size](NautyCall& call) -> std::optional<Stop> {
      std::vector<std::vector<int>>& generators = call.answer_.generators;
      if (generators.size() > call.most_bytes_ / sizeof(int) / size)
        return Stop::kMemory;
      generators.emplace_back(images, images + size);
      return std::nullopt;
    });
  }

  // The group's order is the product of the indices in a chain of stabilisers.
  static void OnLevel(int* /*labels*/, int* /*cells*/, int /*level*/,
                      int* /*orbits*/, statsblk* /*statistics*/, int /*fixed*/,
                      int index, int /*target_size*/, int /*num_cells*/,
                      int /*children*/, int /*size*/) {
    Guard([index](NautyCall& call) -> std::optional<Stop> {
      call.answer_.order *= index;
      return std::nullopt;
    });
  }

  static inline NautyCall* current_ = nullptr;

  const GraphQuestion& question_;
  const base::Watchdog watchdog_;
  const size_t most_bytes_ = base::WithinMemoryQuota(kMostGeneratorBytes);
  std::vector<int> labels_;
  Graph canonical_;
  GraphAnswer answer_;
  std::exception_ptr exception_;
};

}  // namespace

bool HasNauty() { return true; }

GraphAnswer FindAutomorphisms(const GraphQuestion& question) {
  if (question.colours.empty()) return {};
  return NautyCall(question).Run();
}

}  // namespace gavotte::dlx::internal

#else

namespace gavotte::dlx::internal {

bool HasNauty() { return false; }

GraphAnswer FindAutomorphisms(const GraphQuestion& /*question*/) { return {}; }

}  // namespace gavotte::dlx::internal

#endif
