// Dancing Links (Knuth, "Dancing Links", 2000), with the colours and
// multiplicities of Algorithms C and M in The Art of Computer Programming,
// section 7.2.2.1. This is the reference engine: all others are tested against
// it.
//
// Each item heads a doubly linked list of the live options that contain it. An
// unlinked node keeps its own links, so undoing removals in reverse order puts
// it back in place. Unlike Knuth's, removals are recorded on a trail. So a move
// can stop halfway once it has left some item too few options, and still be
// undone.
//
// `Links` is the state at one node of the search; searcher.cc walks the tree.

#ifndef DLX_INTERNAL_ENGINES_LINKS_LINKS_H_
#define DLX_INTERNAL_ENGINES_LINKS_LINKS_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "dlx/internal/engines/links/degree_table.h"
#include "dlx/internal/instance.h"

namespace gavotte::dlx::internal {

// An array whose memory is not touched until it is used. The stacks of a large
// problem seldom reach a hundredth of their capacity.
template <typename T>
class Buffer {
 public:
  // The contents are lost if it has to grow.
  void MakeRoom(size_t size) {
    if (size <= size_) return;
    values_ = std::make_unique_for_overwrite<T[]>(size);
    size_ = size;
  }
  size_t size() const { return size_; }
  T* data() const { return values_.get(); }
  T& operator[](size_t index) const { return values_[index]; }

 private:
  std::unique_ptr<T[]> values_;
  size_t size_ = 0;
};

// `Degrees` finds the item to branch on; see degree_table.h.
template <typename Degrees>
class Links {
 public:
  // A state to come back to: the heights of the stacks below, and three totals.
  struct Mark {
    int32_t removals = 0;
    int32_t changes = 0;
    int32_t chosen = 0;
    int32_t urgent = 0;
    int32_t active = 0;      // Primary items that are still open.
    int32_t affordable = 0;  // Options from here on are too dear, and removed.
    int64_t penalty = 0;
  };

  // The branches on one item, of which some have been tried.
  struct Branching {
    int32_t item = 0;
    int32_t untried = 0;
    int32_t node = 0;  // Of the last option tried; at first the list's head.
    bool exactly_one = false;
    int32_t urgent_from = 0;
    Mark mark;
  };

  struct Checkpoint {
    Mark mark;
    int32_t urgent_from = 0;
  };

  void Reset(const Instance& instance);

  bool solved() const { return now_.active == 0; }

  std::span<const OptionId> chosen() const {
    return {chosen_.data(), static_cast<size_t>(now_.chosen)};
  }

  // An item of least degree; only if not `solved`.
  int32_t ChooseItem();
  // An item of degree 1 or less, or -1 if there is none.
  int32_t UrgentItem();
  // After a move that reached a dead end: an item that it starved.
  int32_t StarvedItem() const;
  int32_t degree(int32_t item) const { return degrees_[item]; }
  const int32_t* degrees() const { return degrees_.data(); }
  ItemBounds bounds(int32_t item) const { return bounds_[item]; }
  // The options that are not live, in the order in which they went.
  OptionId RemovedOption(size_t index) const {
    return labels_[removals_[index] < 0 ? ~removals_[index] : removals_[index]]
        .option;
  }
  // The first `most` live options of an open item.
  void List(int32_t item, size_t most, std::vector<OptionId>& options) const;

  // The moves below return false where they reach a dead end.

  // Takes the only branch of an item of degree 1.
  bool TakeForced(int32_t item);

  Branching Branch(int32_t item);
  // Comes back to `branching` and passes to its next branch. Returns the
  // branch's option, or -1 for the branch that takes none.
  OptionId Advance(Branching& branching);
  // Enters the branch that `Advance` passed to.
  bool Take(const Branching& branching);

  // Binary branching, on a live option.
  Checkpoint Save() const { return {now_, urgent_from_}; }
  void Restore(const Checkpoint& checkpoint);
  bool TakeOption(OptionId option);
  // Takes an option that has just been excluded, or for -1 closes `item`.
  bool TakeExcluded(OptionId option, int32_t item);
  void Exclude(OptionId option) { Withdraw(FirstNodeOf(option)); }

  // Removes the options that would bring the penalties beyond `allowance`.
  bool Afford(int64_t allowance);

 private:
  struct Node {
    int32_t up;
    int32_t down;
    int32_t right;  // The option's next node, in a circle.
    int32_t item;
  };
  struct Label {
    OptionId option;
    Colour colour;
  };
  struct Change {
    int32_t item;
    int32_t degree_added;
    int32_t need;  // Before the change.
    int32_t room;
  };

  int32_t FirstNodeOf(OptionId option) const {
    return instance_->num_items() + instance_->option_start[option];
  }
  bool Choose(int32_t node);
  void Serve(int32_t item);
  void Close(int32_t item);
  void Apply(int32_t item, int32_t degree_added, ItemBounds after);
  bool Cover(int32_t item, Colour kept, bool stop_if_starved);
  void Withdraw(int32_t row);
  bool IsLive(int32_t row) const;
  void Undo(const Mark& mark);

  // Invariants, for assertions.
  bool StacksAreInRange() const;
  bool ListIsWhole(int32_t item) const;

  const Instance* instance_ = nullptr;
  Buffer<Node> nodes_;  // The lists' heads, then the options' entries.
  Buffer<Label> labels_;
  std::vector<ItemBounds> bounds_;
  std::vector<int32_t> degrees_;
  Degrees table_;

  // Stacks of fixed capacity, whose heights are in `now_`.
  // A removal is a node whose option left the lists of its other items. It is
  // stored as ~node if the option left that node's list too.
  Buffer<int32_t> removals_;
  Buffer<Change> changes_;
  Buffer<OptionId> chosen_;
  // Items whose degree fell below 2, so that forced moves need no scan.
  Buffer<int32_t> urgent_;
  int32_t urgent_from_ = 0;
  Mark now_;
};

}  // namespace gavotte::dlx::internal

#include "dlx/internal/engines/links/links-inl.h"  // IWYU pragma: export

#endif  // DLX_INTERNAL_ENGINES_LINKS_LINKS_H_
