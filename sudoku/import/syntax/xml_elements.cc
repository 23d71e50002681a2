#include "sudoku/import/syntax/xml_elements.h"

#include <algorithm>
#include <map>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// A document up to this size is read whole.
constexpr size_t kWholeDocumentBytes = size_t{1} << 20;
// What an element costs beside its text, so that empty ones count too.
constexpr size_t kElementBytes = 16;

// OpenSudoku saves a game as "version: N" and then some numbers for each cell.
// The first is its digit, and the last says whether the player may change it.
std::string CluesOfSavedGame(std::string_view data) {
  constexpr size_t kCells = 81;
  data.remove_prefix(
      std::min(data.find_first_of(" \n", std::string_view("version: ").size()),
               data.size()));
  const std::vector<std::string> parts =
      absl::StrSplit(text::Absl(text::Trim(data)), '|', absl::SkipWhitespace());
  const size_t stride =
      std::max<size_t>((parts.size() + kCells / 2) / kCells, 1);
  // Parts that do not divide evenly would shift the later cells.
  if (stride < 3 || parts.size() != stride * kCells) return "";
  std::string clues;
  for (size_t i = 0; i < parts.size(); i += stride)
    clues +=
        text::Trim(parts[i + stride - 1]) == "0" ? text::Trim(parts[i]) : ".";
  return clues;
}

}  // namespace

XmlElements::XmlElements(const ReadOptions& options)
    : options_(options),
      interpreter_(options, Interpreter::Keys::kAreNoIds),
      collections_(options, interpreter_),
      open_(1) {}

std::vector<std::string> XmlElements::OpenNames() const {
  std::vector<std::string> names;
  for (size_t depth = 1; depth < open_.size(); ++depth)
    names.push_back(open_[depth].name);
  return names;
}

// Returns whether there is still room in the record.
bool XmlElements::Spend(size_t bytes) {
  read_bytes_ += bytes;
  if (held_bytes_ > kMaxValueBytes) return false;
  held_bytes_ += bytes;
  if (held_bytes_ <= kMaxValueBytes) return true;
  Element& element = open_.back();
  element.children.push_back(
      {"", absl::StrCat("the record is larger than ", kMaxValueBytes, " bytes"),
       element.line, true});
  return false;
}

void XmlElements::Open(std::string_view name, uint64_t line) {
  // Each level may become a list of objects.
  if (open_.size() == kMaxValueDepth / 2 && left_out_ == 0)
    AddFault("",
             absl::StrCat("elements are nested more than ",
                          kMaxValueDepth / 2 - 1, " deep"),
             line);
  if (open_.size() == kMaxValueDepth / 2 || left_out_ > 0 ||
      !Spend(kElementBytes + name.size())) {
    ++left_out_;
  } else {
    open_.push_back({.name = std::string(name), .line = line});
  }
}

void XmlElements::AddAttribute(std::string_view name, std::string_view value) {
  // These say how to read the markup, and are no data.
  if (name.starts_with("xmlns") || name.starts_with("xsi:") ||
      name.starts_with("xml:"))
    return;
  if (left_out_ > 0 || !Spend(kElementBytes + name.size() + value.size()))
    return;
  Element& element = open_.back();
  Element& attribute = element.children.emplace_back(
      Element{std::string(name), std::string(value), element.line});
  if (element.name != "game" || name != "data") return;
  if (options_.puzzle_field.empty()) attribute.name = "puzzle";
  if (!value.starts_with("version: ")) return;
  attribute.text = CluesOfSavedGame(value);
  attribute.is_fault = attribute.text.empty();
  if (attribute.is_fault)
    attribute.text =
        "the saved game does not have the same number of parts for each of 81 "
        "cells";
}

void XmlElements::AddText(std::string_view text) {
  Element& element = open_.back();
  // White space between elements would add up in a long list.
  if (left_out_ > 0 || (element.text.empty() && text::Trim(text).empty() &&
                        text.find('\n') != text.npos))
    return;
  if (element.text.empty() && !element.children.empty() &&
      text::Trim(text).empty())
    return;
  if (Spend(text.size())) element.text += text;
}

void XmlElements::AddFault(std::string_view name, std::string cause,
                           uint64_t line) {
  if (Spend(kElementBytes + cause.size()))
    open_.back().children.push_back(
        {std::string(name), std::move(cause), line, true});
}

void XmlElements::Close(RecordBatch& out) {
  if (left_out_ > 0) {
    --left_out_;
    return;
  }
  const size_t depth = open_.size() - 1;
  if (depth == 0) return;
  if (collections_.depth() > depth) {
    HandOverChildren(depth, out);
    collections_.Leave();
    return open_.pop_back();
  }
  open_[depth - 1].children.push_back(std::move(open_.back()));
  open_.pop_back();
  const bool is_entered = collections_.depth() == depth;
  if (!is_entered &&
      (read_bytes_ <= kWholeDocumentBytes ||
       !(held_bytes_ > kMaxValueBytes || EndsRunOfRecords(open_.back()))))
    return;
  for (size_t level = is_entered ? depth - 1 : collections_.depth();
       level < depth; ++level) {
    if (collections_.depth() == level)
      collections_.Enter(open_[level].name, /*is_object=*/true);
    HandOverChildren(level, out);
  }
}

void XmlElements::Finish(RecordBatch& out) {
  left_out_ = 0;
  while (open_.size() > 1) Close(out);
  if (collections_.depth() > 0) return HandOverChildren(0, out);
  tree_.Clear();
  tree_.Open({}, Value::Type::kObject, 1);
  AddMembers(open_[0]);
  tree_.Close();
  interpreter_.Add(*tree_.root(), {}, {}, out);
  open_[0] = {};
}

// Whether the last child is a record, and so is an earlier one of its name.
bool XmlElements::EndsRunOfRecords(const Element& parent) {
  // Records may alternate with a few other elements, such as their solutions.
  constexpr size_t kMostBetween = 4;
  const Element& last = parent.children.back();
  const auto near =
      std::span(parent.children)
          .last(std::min(parent.children.size(), kMostBetween + 2));
  if (std::count_if(near.begin(), near.end(), [&](const Element& child) {
        return child.name == last.name;
      }) < 2)
    return false;
  // Rows of a large grid may look like small puzzles, but they are not so many.
  if (parent.children.size() <= kMaxSize + 1 && last.children.empty())
    return false;
  tree_.Clear();
  Convert(last, last.name);
  return interpreter_.planner().HoldsPuzzle(
      Member{MeaningOf(last.name, options_), tree_.root(), last.name});
}

void XmlElements::HandOverChildren(size_t depth, RecordBatch& out) {
  for (const Element& child : std::exchange(open_[depth].children, {})) {
    tree_.Clear();
    Convert(child, child.name);
    collections_.Take(*tree_.root(), child.name, out);
  }
  open_[depth].text.clear();
  held_bytes_ = 0;
}

void XmlElements::Convert(const Element& element, std::string_view key) {
  if (element.children.empty()) {
    // Spaces at the ends of a line of 81 may be blanks.
    const std::string_view text =
        element.text.size() == 81 ? element.text : text::Trim(element.text);
    return tree_.Add(
        key, element.is_fault ? Value::Type::kFault : Value::Type::kString,
        text, element.line);
  }
  const auto is_like_first = [&](const Element& child) {
    return child.name == element.children[0].name;
  };
  const auto is_cell = [](const Element& child) {
    constexpr size_t kLongestCell = 2;
    return text::Trim(child.text).size() <= kLongestCell &&
           child.children.empty();
  };
  const bool is_list =
      (element.children.size() > 1 ||
       StemOf(element.name) == StemOf(element.children[0].name)) &&
      text::Trim(element.text).empty() &&
      std::all_of(element.children.begin(), element.children.end(),
                  is_like_first) &&
      (MeaningOf(element.name, options_).role != Role::kOther ||
       std::ranges::all_of(element.children, is_cell));
  if (!is_list) {
    tree_.Open(key, Value::Type::kObject, element.line);
    AddMembers(element);
    return tree_.Close();
  }
  // <puzzle><row/><row/></puzzle> and <cages><cage/></cages> are the lists
  // themselves.
  tree_.Open(key, Value::Type::kArray, element.line);
  for (const Element& child : element.children) Convert(child, {});
  tree_.Close();
}

void XmlElements::AddMembers(const Element& element) {
  std::map<std::string_view, std::vector<const Element*>> by_name;
  for (const Element& child : element.children)
    by_name[child.name].push_back(&child);
  for (const Element& child : element.children) {
    const std::vector<const Element*>& namesakes = by_name[child.name];
    if (namesakes[0] != &child) continue;
    // The one <cell> of a <cage> is a list too.
    if (namesakes.size() == 1 &&
        !(child.name == "cell" && element.name == "cage")) {
      Convert(child, child.name);
      continue;
    }
    tree_.Open(child.name, Value::Type::kArray, child.line);
    for (const Element* namesake : namesakes) Convert(*namesake, {});
    tree_.Close();
  }
  // Beside attributes, a grid goes by its element's name and a digit is the
  // "value".
  const std::string_view text = text::Trim(element.text);
  if (!text.empty())
    tree_.Add(text.size() >= kMinSize * kMinSize
                  ? std::string_view(element.name)
                  : "value",
              Value::Type::kString, text, element.line);
}

}  // namespace gavotte::sudoku::forms::importer
