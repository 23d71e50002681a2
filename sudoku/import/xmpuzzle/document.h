// A whole XML document as a tree, by expat. Any fault refuses all of it.

#ifndef SUDOKU_IMPORT_XMPUZZLE_DOCUMENT_H_
#define SUDOKU_IMPORT_XMPUZZLE_DOCUMENT_H_

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace gavotte::sudoku::xmpuzzle {

struct Element {
  // An error at its line.
  absl::Status Fault(const std::string& cause) const;
  std::vector<const Element*> Children(std::string_view child_name) const;

  std::string name;
  uint64_t line = 0;
  std::map<std::string, std::string> attributes;
  std::string text;
  std::vector<Element> children;
};

// Elements with the `skipped` names are left out, with all that is in them.
absl::StatusOr<Element> ParseDocument(
    std::string_view xml, std::span<const std::string_view> skipped);

}  // namespace gavotte::sudoku::xmpuzzle

#endif  // SUDOKU_IMPORT_XMPUZZLE_DOCUMENT_H_
