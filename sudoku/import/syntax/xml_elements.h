// Turns XML elements into the values that every syntax hands over.
//
// Attributes and child elements become members, and children of one name become
// a list. A document is read whole if it is small. In a larger one, each
// element that has several records is read piece by piece.

#ifndef SUDOKU_IMPORT_SYNTAX_XML_ELEMENTS_H_
#define SUDOKU_IMPORT_SYNTAX_XML_ELEMENTS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/import/fields/collections.h"

namespace gavotte::sudoku::forms::importer {

class XmlElements {
 public:
  explicit XmlElements(const ReadOptions& options);

  // Of the elements that are open, outermost first.
  std::vector<std::string> OpenNames() const;

  // Forgets the open elements that are left out, if they are very many, and
  // returns whether it did. Their record has a fault already.
  bool ForgetTooDeep() {
    constexpr size_t kMostLeftOut = 1000;
    if (left_out_ <= kMostLeftOut) return false;
    left_out_ = 0;
    return true;
  }

  void Open(std::string_view name, uint64_t line);
  void AddAttribute(std::string_view name, std::string_view value);
  void AddText(std::string_view text);
  // Something within the open element could not be read. `name` is its tag's,
  // if known.
  void AddFault(std::string_view name, std::string cause, uint64_t line);
  void Close(RecordBatch& out);

  // Ends the document. The elements that are still open must have a fault.
  void Finish(RecordBatch& out);

 private:
  struct Element {
    std::string name;
    std::string text;
    uint64_t line = 0;
    bool is_fault = false;
    std::vector<Element> children;  // Attributes too.
  };

  bool Spend(size_t bytes);
  void Convert(const Element& element, std::string_view key);
  void AddMembers(const Element& element);
  bool EndsRunOfRecords(const Element& parent);
  void HandOverChildren(size_t depth, RecordBatch& out);

  const ReadOptions& options_;
  Interpreter interpreter_;
  Collections collections_;    // Has entered the first so many of `open_`.
  std::vector<Element> open_;  // The first stands for the document.
  size_t left_out_ = 0;  // Open elements beyond a limit, which are left out.
  size_t held_bytes_ = 0;
  size_t read_bytes_ = 0;
  ValueTree tree_;
};

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_XML_ELEMENTS_H_
