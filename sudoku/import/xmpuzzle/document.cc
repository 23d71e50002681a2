#include "sudoku/import/xmpuzzle/document.h"

#include <expat.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <new>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::xmpuzzle {
namespace {

class TreeBuilder {
 public:
  explicit TreeBuilder(std::span<const std::string_view> skipped)
      : skipped_(skipped) {}

  absl::StatusOr<Element> Parse(std::string_view xml) && {
    constexpr size_t kBlock = size_t{1} << 20;
    if (!expat_) throw std::bad_alloc();
    XML_SetUserData(expat_.get(), this);
    XML_SetElementHandler(expat_.get(), Call<&TreeBuilder::Open>,
                          Call<&TreeBuilder::Close>);
    XML_SetCharacterDataHandler(expat_.get(), Call<&TreeBuilder::AddText>);
    XML_SetStartDoctypeDeclHandler(expat_.get(), Call<&TreeBuilder::Doctype>);
    bool ok = true;
    do {
      const std::string_view block = xml.substr(0, kBlock);
      xml.remove_prefix(block.size());
      ok = XML_Parse(expat_.get(), block.data(), static_cast<int>(block.size()),
                     static_cast<int>(xml.empty())) == XML_STATUS_OK;
    } while (ok && !xml.empty());
    if (exception_) std::rethrow_exception(exception_);
    const XML_Error error = XML_GetErrorCode(expat_.get());
    if (error == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
    if (!ok) Refuse(absl::StrCat("invalid XML: ", XML_ErrorString(error)));
    if (!status_.ok()) return status_;
    if (open_[0].children.empty())
      return absl::InvalidArgumentError("the XML has no puzzle");
    return std::move(open_[0].children[0]);
  }

 private:
  // No exception may pass through expat, which is C.
  template <auto kHandler, typename... Arguments>
  static void Call(void* data, Arguments... arguments) {
    auto& self = *static_cast<TreeBuilder*>(data);
    if (self.HasFailed()) return;
    try {
      (self.*kHandler)(arguments...);
    } catch (...) {
      self.exception_ = std::current_exception();
    }
    if (self.HasFailed()) XML_StopParser(self.expat_.get(), XML_FALSE);
  }

  bool HasFailed() const { return exception_ || !status_.ok(); }
  uint64_t Line() const { return XML_GetCurrentLineNumber(expat_.get()); }
  void Refuse(const std::string& cause) {
    status_.Update(Element{.line = Line()}.Fault(cause));
  }

  void Open(const XML_Char* name, const XML_Char** attributes) {
    constexpr size_t kDeepest = 32;
    if (skipping_ > 0 || std::ranges::count(skipped_, name) > 0) {
      ++skipping_;
      return;
    }
    if (open_.size() > kDeepest) return Refuse("the XML is nested too deeply");
    open_.push_back({name, Line()});
    for (; *attributes != nullptr; attributes += 2)
      open_.back().attributes[attributes[0]] = attributes[1];
  }

  void Close(const XML_Char* /*name*/) {
    if (skipping_ > 0) {
      --skipping_;
      return;
    }
    open_.end()[-2].children.push_back(std::move(open_.back()));
    open_.pop_back();
  }

  void AddText(const XML_Char* text, int length) {
    if (skipping_ == 0) open_.back().text.append(text, length);
  }

  // It could declare entities, and defaults for attributes.
  void Doctype(const XML_Char* /*name*/, const XML_Char* /*system*/,
               const XML_Char* /*public_id*/, int /*has_subset*/) {
    Refuse("a DOCTYPE is not supported");
  }

  const std::span<const std::string_view> skipped_;
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> expat_{
      XML_ParserCreate("UTF-8"), XML_ParserFree};
  // The first stands for the document itself.
  std::vector<Element> open_ = std::vector<Element>(1);
  size_t skipping_ = 0;  // The depth within a skipped element.
  absl::Status status_;
  std::exception_ptr exception_;
};

}  // namespace

absl::Status Element::Fault(const std::string& cause) const {
  return absl::InvalidArgumentError(absl::StrCat("line ", line, ": ", cause));
}

std::vector<const Element*> Element::Children(
    std::string_view child_name) const {
  std::vector<const Element*> found;
  for (const Element& child : children) {
    if (child.name == child_name) found.push_back(&child);
  }
  return found;
}

absl::StatusOr<Element> ParseDocument(
    std::string_view xml, std::span<const std::string_view> skipped) {
  return TreeBuilder(skipped).Parse(text::ToUtf8(xml));
}

}  // namespace gavotte::sudoku::xmpuzzle
