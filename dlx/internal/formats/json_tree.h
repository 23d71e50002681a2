// A JSON document, in two flat arrays.
//
// nlohmann/json parses it, but its own tree is of no use here: that allocates
// in its destructor, which ends the process if memory has run out. It also
// loses the order of keys, and all but one of those that are repeated.

#ifndef DLX_INTERNAL_FORMATS_JSON_TREE_H_
#define DLX_INTERNAL_FORMATS_JSON_TREE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace gavotte::dlx::internal {

enum class JsonKind : uint8_t {
  kNull,
  kBoolean,
  kNumber,
  kString,
  kArray,
  kObject,
};

class JsonTree {
 public:
  class Value;

  // The text has at most `kMaxProblemBytes`. An error gives the line and the
  // cause.
  static absl::StatusOr<JsonTree> Parse(std::string_view text);

  Value root() const;

 private:
  class Builder;

  struct Node {
    JsonKind kind;
    uint32_t after;  // The first node that is not within this one.
    // Places in `letters_`. The text ends where the next node's key begins.
    uint32_t key;
    uint32_t text;
  };

  // In the order of the document, and then one that only marks the end.
  std::vector<Node> nodes_;
  std::string letters_;
};

// Points into a tree. It is also its own iterator, over the elements of an
// array or the members of an object.
class JsonTree::Value {
 public:
  JsonKind kind() const { return node().kind; }
  bool is(JsonKind wanted) const { return kind() == wanted; }
  const char* kind_name() const;

  // Empty unless it is the member of an object.
  std::string_view key() const { return Letters(node().key, node().text); }
  // A string's content, or else how JSON writes the scalar. pandas and R turn
  // whole numbers into floats, so 4.0 is "4".
  std::string_view text() const {
    return Letters(node().text, tree_->nodes_[index_ + 1].key);
  }

  size_t size() const;  // Takes time in proportion.
  std::optional<Value> Find(std::string_view key) const;

  Value begin() const { return {tree_, index_ + 1}; }
  Value end() const { return {tree_, node().after}; }
  Value operator*() const { return *this; }
  void operator++() { index_ = node().after; }
  bool operator==(const Value& other) const = default;

 private:
  friend class JsonTree;

  Value(const JsonTree* tree, uint32_t index) : tree_(tree), index_(index) {}

  const Node& node() const { return tree_->nodes_[index_]; }
  std::string_view Letters(size_t from, size_t to) const {
    return {tree_->letters_.data() + from, to - from};
  }

  const JsonTree* tree_;
  uint32_t index_;
};

inline JsonTree::Value JsonTree::root() const { return {this, 0}; }

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_FORMATS_JSON_TREE_H_
