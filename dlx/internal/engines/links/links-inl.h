// The moves of `Links`, in a header so that search loops can inline them.

#ifndef DLX_INTERNAL_ENGINES_LINKS_LINKS_INL_H_
#define DLX_INTERNAL_ENGINES_LINKS_LINKS_INL_H_

#include <algorithm>
#include <utility>

#include "dlx/base/assert.h"
#include "dlx/internal/engines/links/links.h"

namespace gavotte::dlx::internal {

template <typename Degrees>
void Links<Degrees>::Reset(const Instance& instance) {
  instance_ = &instance;
  const int32_t num_items = instance.num_items();
  const size_t num_nodes = num_items + instance.entries.size();

  nodes_.MakeRoom(num_nodes);
  labels_.MakeRoom(num_nodes);
  changes_.MakeRoom(num_nodes + num_items);
  urgent_.MakeRoom(2 * num_nodes + 1);
  removals_.MakeRoom(2 * static_cast<size_t>(instance.num_options()));
  chosen_.MakeRoom(instance.num_options());
  bounds_ = instance.items;
  degrees_.resize(num_items);
  now_ = {.affordable = static_cast<int32_t>(instance.penalties.size())};
  urgent_from_ = 0;

  // Locals, since the compiler must assume that stores to nodes hit members.
  Node* const nodes = nodes_.data();
  int32_t* const degrees = degrees_.data();
  const int32_t num_options = instance.num_options();
  int32_t num_primary = 0;
  for (int32_t item = 0; item < num_items; ++item) {
    const ItemBounds bounds = bounds_[item];
    nodes[item] = {item, item, item, item};
    // Capping the need keeps the degree from overflowing. It stays hopeless.
    degrees[item] =
        bounds.primary ? 1 - std::min(bounds.need, num_options + 1) : kInactive;
    num_primary += bounds.primary ? 1 : 0;
  }
  int32_t node = num_items;
  for (OptionId option = 0; option < num_options; ++option) {
    const int32_t first = node;
    for (const Entry entry : instance.option(option)) {
      const int32_t item = IndexOf(entry.item);
      const int32_t last = std::exchange(nodes[item].up, node);
      nodes[last].down = node;
      labels_[node] = {option, entry.colour};
      nodes[node].up = last;
      nodes[node].down = nodes[node].item = item;
      nodes[node].right = node + 1;
      ++degrees[item];
      ++node;
    }
    nodes[node - 1].right = first;
  }
  int32_t urgent = 0;
  for (int32_t item = 0; item < num_primary; ++item) {
    urgent_[urgent] = item;
    urgent += degrees[item] < 2 ? 1 : 0;
  }
  now_.active = num_primary;
  now_.urgent = urgent;
  table_.Reset(num_primary);
}

template <typename Degrees>
int32_t Links<Degrees>::UrgentItem() {
  for (; urgent_from_ < now_.urgent; ++urgent_from_) {
    const int32_t item = urgent_[urgent_from_];
    if (degrees_[item] < 2) return item;
  }
  return -1;
}

template <typename Degrees>
int32_t Links<Degrees>::StarvedItem() const {
  int32_t top = now_.urgent - 1;
  while (degrees_[urgent_[top]] > 0) --top;
  return urgent_[top];
}

template <typename Degrees>
void Links<Degrees>::List(int32_t item, size_t most,
                          std::vector<OptionId>& options) const {
  options.clear();
  for (int32_t node = nodes_[item].down; node != item && options.size() < most;
       node = nodes_[node].down)
    options.push_back(labels_[node].option);
}

template <typename Degrees>
int32_t Links<Degrees>::ChooseItem() {
  if (const int32_t item = UrgentItem(); item >= 0) return item;
  const int32_t item = table_.Least(degrees_.data());
  GAVOTTE_ASSERT(ListIsWhole(item));
  return item;
}

template <typename Degrees>
bool Links<Degrees>::TakeForced(int32_t item) {
  GAVOTTE_ASSERT(degrees_[item] == 1 && ListIsWhole(item));
  const int32_t node = nodes_[item].down;
  if (node == item) {
    Close(item);
    return true;
  }
  Withdraw(node);
  return Choose(node);
}

template <typename Degrees>
typename Links<Degrees>::Branching Links<Degrees>::Branch(int32_t item) {
  Branching branching{
      .item = item,
      .untried = degrees_[item],
      .node = item,
      .exactly_one = bounds_[item].need == 1 && bounds_[item].room == 1,
      .urgent_from = urgent_from_};
  if (branching.exactly_one) {
    // Every branch covers the item, so they share the work.
    Close(item);
    Cover(item, Colour::kNone, /*stop_if_starved=*/false);
  }
  branching.mark = now_;
  return branching;
}

template <typename Degrees>
OptionId Links<Degrees>::Advance(Branching& branching) {
  GAVOTTE_ASSERT(branching.untried > 0);
  Undo(branching.mark);
  urgent_from_ = branching.urgent_from;
  --branching.untried;
  branching.node = nodes_[branching.node].down;
  if (branching.node == branching.item) return -1;
  if (!branching.exactly_one) {
    // Later branches must do without this option, or solutions would repeat.
    Withdraw(branching.node);
    branching.mark = now_;
  }
  return labels_[branching.node].option;
}

template <typename Degrees>
bool Links<Degrees>::Take(const Branching& branching) {
  if (branching.node != branching.item) return Choose(branching.node);
  Close(branching.item);
  return true;
}

template <typename Degrees>
void Links<Degrees>::Restore(const Checkpoint& checkpoint) {
  Undo(checkpoint.mark);
  urgent_from_ = checkpoint.urgent_from;
}

template <typename Degrees>
bool Links<Degrees>::TakeOption(OptionId option) {
  Exclude(option);
  return Choose(FirstNodeOf(option));
}

template <typename Degrees>
bool Links<Degrees>::TakeExcluded(OptionId option, int32_t item) {
  if (option >= 0) return Choose(FirstNodeOf(option));
  Close(item);
  return true;
}

template <typename Degrees>
bool Links<Degrees>::Afford(int64_t allowance) {
  if (now_.penalty > allowance) return false;
  const std::vector<int64_t>& penalties = instance_->penalties;
  while (now_.affordable > 0 &&
         penalties[now_.affordable - 1] > allowance - now_.penalty) {
    const int32_t node = FirstNodeOf(--now_.affordable);
    if (IsLive(node)) Withdraw(node);
  }
  return true;
}

// Adds the option of `node`, which is no longer live, to the solution.
template <typename Degrees>
bool Links<Degrees>::Choose(int32_t node) {
  const OptionId option = labels_[node].option;
  GAVOTTE_ASSERT(now_.chosen < std::ssize(chosen_) && StacksAreInRange());
  chosen_[now_.chosen++] = option;
  if (!instance_->penalties.empty()) {
    now_.penalty += instance_->penalties[option];
  }
  // Count the option towards all its items before removing any conflicts.
  // Otherwise one of them could seem to have run out of options.
  int32_t change = now_.changes;
  int32_t entry = node;
  do {
    Serve(nodes_[entry].item);
    entry = nodes_[entry].right;
  } while (entry != node);
  for (; change < now_.changes; entry = nodes_[entry].right) {
    const int32_t item = nodes_[entry].item;
    if (changes_[change].item != item) continue;  // Closed by an earlier move.
    ++change;
    if (nodes_[item].down != item && bounds_[item].room == 0 &&
        !Cover(item, labels_[entry].colour, /*stop_if_starved=*/true)) {
      return false;
    }
  }
  return true;
}

template <typename Degrees>
inline void Links<Degrees>::Serve(int32_t item) {
  const ItemBounds bounds = bounds_[item];
  if (bounds.room == 1) {
    Close(item);
  } else if (bounds.room > 1) {
    const int32_t needed = bounds.need > 0 ? 1 : 0;
    Apply(item, needed, {bounds.need - needed, bounds.room - 1, true});
  }
}

template <typename Degrees>
inline void Links<Degrees>::Close(int32_t item) {
  const bool primary = bounds_[item].primary;
  now_.active -= primary ? 1 : 0;
  Apply(item, kInactive, {0, 0, primary});
}

template <typename Degrees>
inline void Links<Degrees>::Apply(int32_t item, int32_t degree_added,
                                  ItemBounds after) {
  changes_[now_.changes++] = {item, degree_added, bounds_[item].need,
                              bounds_[item].room};
  bounds_[item] = after;
  degrees_[item] += degree_added;
  table_.Touch(item);
}

// Takes the item's options, but for those of colour `kept`, out of all other
// lists. The item's own list stays whole.
template <typename Degrees>
bool Links<Degrees>::Cover(int32_t item, Colour kept, bool stop_if_starved) {
  Node* const nodes = nodes_.data();
  int32_t* const degrees = degrees_.data();
  int32_t* removal = removals_.data() + now_.removals;
  int32_t* urgent = urgent_.data() + now_.urgent;
  int32_t starved = 0;  // Negative once a degree has fallen to 0.
  for (int32_t row = nodes[item].down; row != item; row = nodes[row].down) {
    if (kept != Colour::kNone && labels_[row].colour == kept) continue;
    *removal++ = row;
    for (int32_t entry = nodes[row].right; entry != row;) {
      const Node node = nodes[entry];
      nodes[node.up].down = node.down;
      nodes[node.down].up = node.up;
      const int32_t degree = --degrees[node.item];
      table_.Touch(node.item);
      *urgent = node.item;
      urgent += degree < 2 ? 1 : 0;
      starved |= degree - 1;
      entry = node.right;
    }
    if (stop_if_starved && starved < 0) break;
  }
  now_.removals = static_cast<int32_t>(removal - removals_.data());
  now_.urgent = static_cast<int32_t>(urgent - urgent_.data());
  return starved >= 0;
}

// Takes the option of `row` out of every list.
template <typename Degrees>
inline void Links<Degrees>::Withdraw(int32_t row) {
  removals_[now_.removals++] = ~row;
  int32_t entry = row;
  do {
    const Node node = nodes_[entry];
    nodes_[node.up].down = node.down;
    nodes_[node.down].up = node.up;
    table_.Touch(node.item);
    urgent_[now_.urgent] = node.item;
    now_.urgent += --degrees_[node.item] < 2 ? 1 : 0;
    entry = node.right;
  } while (entry != row);
}

template <typename Degrees>
bool Links<Degrees>::IsLive(int32_t row) const {
  int32_t entry = row;
  do {
    if (nodes_[nodes_[entry].up].down != entry) return false;
    entry = nodes_[entry].right;
  } while (entry != row);
  return true;
}

template <typename Degrees>
void Links<Degrees>::Undo(const Mark& mark) {
  GAVOTTE_ASSERT(StacksAreInRange());
  GAVOTTE_ASSERT(mark.removals <= now_.removals &&
                 mark.changes <= now_.changes);
  Node* const nodes = nodes_.data();
  int32_t* const degrees = degrees_.data();
  const auto relink = [&](int32_t entry) {
    const Node node = nodes[entry];
    // The gap that the node left must be just as it left it.
    GAVOTTE_ASSERT(nodes[node.up].down == node.down &&
                   nodes[node.down].up == node.up);
    nodes[node.up].down = entry;
    nodes[node.down].up = entry;
    ++degrees[node.item];
    table_.Touch(node.item);
    return node.right;
  };
  const int32_t* const oldest = removals_.data() + mark.removals;
  for (const int32_t* top = removals_.data() + now_.removals; top != oldest;) {
    int32_t row = *--top;
    if (row < 0) {
      row = ~row;
      relink(row);
    }
    for (int32_t entry = nodes[row].right; entry != row;) entry = relink(entry);
  }
  for (int32_t top = now_.changes; top > mark.changes;) {
    const Change& change = changes_[--top];
    bounds_[change.item].need = change.need;
    bounds_[change.item].room = change.room;
    degrees[change.item] -= change.degree_added;
    table_.Touch(change.item);
  }
  now_ = mark;
}

template <typename Degrees>
bool Links<Degrees>::StacksAreInRange() const {
  return now_.removals <= std::ssize(removals_) &&
         now_.changes <= std::ssize(changes_) &&
         now_.urgent < std::ssize(urgent_) && now_.active >= 0;
}

// Whether an open item's list is linked both ways, and as long as its degree
// says.
template <typename Degrees>
bool Links<Degrees>::ListIsWhole(int32_t item) const {
  int32_t size = 0;
  for (int32_t node = nodes_[item].down; node != item;
       node = nodes_[node].down, ++size) {
    if (nodes_[nodes_[node].up].down != node) return false;
  }
  return degrees_[item] == size + 1 - bounds_[item].need;
}

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_ENGINES_LINKS_LINKS_INL_H_
