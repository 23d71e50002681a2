// OpenSudoku's XML, and any other with puzzles in attributes or as text, by
// expat.
//
// expat stops at the first fault, but one damaged game must cost no other. So
// it is started afresh at the next tag, within the elements that were open. It
// always runs within an element, where declarations are faults, so no entity is
// ever declared.

#include <expat.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/import/syntax/table.h"
#include "sudoku/import/syntax/xml_elements.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// Makes an ampersand plain text unless it begins a character reference or one
// of XML's own five entities, as in a link that was pasted in.
void AppendWithPlainAmpersands(std::string_view text, std::string& out) {
  constexpr size_t kLongestReference = 10;
  for (size_t at = 0; (at = text.find('&')) != text.npos;) {
    out += text.substr(0, at + 1);
    text.remove_prefix(at + 1);
    const size_t end = text.substr(0, kLongestReference).find(';');
    if (end == text.npos ||
        !(text.starts_with('#') ||
          IsAmong(text.substr(0, end), "amp lt gt quot apos")))
      out += "amp;";
  }
  out += text;
}

class XmlParser final : public Parser {
 public:
  explicit XmlParser(const ReadOptions& options) : elements_(options) {}

  size_t Parse(std::string_view bytes, Supply supply,
               RecordBatch& out) override {
    out_ = &out;
    // Cutting after a tag leaves characters and references whole.
    const bool take_all =
        supply == Supply::kEnd || bytes.size() > kMaxLineBytes;
    const size_t taken = take_all ? bytes.size() : bytes.rfind('>') + 1;
    AppendWithPlainAmpersands(text::ToUtf8(bytes.substr(0, taken)), unsettled_);
    while (!Feed(supply == Supply::kEnd)) SkipFault();
    // expat keeps every open tag in memory.
    if (elements_.ForgetTooDeep()) expat_.reset();
    if (unsettled_.size() > kMaxLineBytes) {
      elements_.AddFault("",
                         absl::StrCat("a tag is not closed, or is longer than ",
                                      kMaxLineBytes, " bytes"),
                         line_);
      Settle(unsettled_.size());
      expat_.reset();
    }
    if (supply == Supply::kEnd) {
      if (!elements_.OpenNames().empty() || !text::Trim(unsettled_).empty())
        elements_.AddFault(
            "", "the XML ends too early; the file may be truncated", line_);
      unsettled_.clear();
      expat_.reset();
      elements_.Finish(out);
    }
    return taken;
  }

 private:
  // Returns false at a fault, which `unsettled_` then begins with.
  bool Feed(bool is_last) {
    if (!expat_) Restart();
    const std::string_view fresh = std::string_view(unsettled_).substr(fed_);
    fed_ = unsettled_.size();
    const bool ok =
        XML_Parse(expat_.get(), fresh.data(), static_cast<int>(fresh.size()),
                  static_cast<int>(is_last)) == XML_STATUS_OK;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    Settle(reported_ - settled_);
    const XML_Error error = XML_GetErrorCode(expat_.get());
    return ok || error == XML_ERROR_NO_ELEMENTS ||
           error == XML_ERROR_UNCLOSED_TOKEN ||
           error == XML_ERROR_UNCLOSED_CDATA_SECTION;
  }

  void Restart() {
    expat_.reset(XML_ParserCreate("UTF-8"));
    if (!expat_) throw std::bad_alloc();
    std::string opening = "<_>";
    for (const std::string& name : elements_.OpenNames())
      absl::StrAppend(&opening, "<", name, ">");
    XML_Parse(expat_.get(), opening.data(), static_cast<int>(opening.size()),
              0);
    reported_ = settled_ = opening.size();
    fed_ = 0;
    first_line_ = line_;
    XML_SetUserData(expat_.get(), this);
    XML_SetElementHandler(expat_.get(), OnOpen, OnClose);
    XML_SetCharacterDataHandler(expat_.get(), OnText);
    XML_SetDefaultHandlerExpand(expat_.get(), OnOther);
  }

  void SkipFault() {
    const std::string cause = absl::StrCat(
        "invalid XML: ", XML_ErrorString(XML_GetErrorCode(expat_.get())));
    expat_.reset();
    const std::string_view piece =
        std::string_view(unsettled_).substr(0, unsettled_.find('<', 1));
    const bool is_end = piece.starts_with("</");
    std::string_view name =
        piece.starts_with('<') ? piece.substr(is_end ? 2 : 1) : "";
    name = name.substr(0, name.find_first_of(" \t\r\n/>"));
    const std::vector<std::string> open = elements_.OpenNames();
    size_t length = piece.size();
    if (is_end) {
      // It closes the elements within its own, which had lost their ends.
      const auto own = std::find(open.rbegin(), open.rend(), name);
      for (auto element = open.rbegin(); own != open.rend() && element <= own;
           ++element)
        elements_.Close(*out_);
      length = std::min(piece.find('>'), piece.size() - 1) + 1;
    } else if (!piece.starts_with("<?") &&
               !(piece.starts_with("<!") && !piece.starts_with("<![")) &&
               !text::Trim(piece).empty()) {
      // A start tag keeps its content, so that no part of that gets a verdict.
      const size_t close = piece.rfind('>');
      const bool opens =
          close != piece.npos && close > 0 && piece[close - 1] != '/' &&
          !name.empty() &&
          std::all_of(name.begin(), name.end(), absl::ascii_isalpha);
      if (opens) elements_.Open(name, line_);
      elements_.AddFault(opens ? "" : name, cause, line_);
    }
    Settle(length);
  }

  // Drops the bytes that are dealt with.
  void Settle(size_t length) {
    line_ += std::count(unsettled_.begin(), unsettled_.begin() + length, '\n');
    unsettled_.erase(0, length);
    settled_ += length;
    fed_ -= std::min(fed_, length);
  }

  // expat is C, so no exception may pass through it.
  template <typename Handle>
  static void Report(void* data, Handle handle) {
    XmlParser& self = *static_cast<XmlParser*>(data);
    XML_Parser expat = self.expat_.get();
    // Some releases put off parsing, and so report the opening late.
    if (static_cast<size_t>(XML_GetCurrentByteIndex(expat)) < self.settled_)
      return;
    self.reported_ =
        XML_GetCurrentByteIndex(expat) + XML_GetCurrentByteCount(expat);
    try {
      handle(self);
    } catch (...) {
      self.failure_ = std::current_exception();
      XML_StopParser(expat, XML_FALSE);
    }
  }

  static void OnOpen(void* data, const char* name, const char** attributes) {
    Report(data, [&](XmlParser& self) {
      self.elements_.Open(
          name,
          self.first_line_ + XML_GetCurrentLineNumber(self.expat_.get()) - 1);
      for (; *attributes != nullptr; attributes += 2)
        self.elements_.AddAttribute(attributes[0], attributes[1]);
    });
  }
  static void OnClose(void* data, const char* /*name*/) {
    Report(data, [](XmlParser& self) { self.elements_.Close(*self.out_); });
  }
  static void OnText(void* data, const char* text, int length) {
    Report(data, [&](XmlParser& self) {
      self.elements_.AddText({text, static_cast<size_t>(length)});
    });
  }
  static void OnOther(void* data, const char* /*text*/, int /*length*/) {
    Report(data, [](XmlParser& /*self*/) {});
  }

  XmlElements elements_;
  RecordBatch* out_ = nullptr;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> expat_{
      nullptr, XML_ParserFree};
  std::exception_ptr failure_;

  // The text after the last thing that expat has reported, of which it has been
  // given so many bytes. A fault lies at its start.
  std::string unsettled_;
  size_t fed_ = 0;
  uint64_t line_ = 1;
  // In what this expat has read: where that text begins, and where its last
  // report ended.
  size_t settled_ = 0;
  size_t reported_ = 0;
  uint64_t first_line_ = 1;
};

}  // namespace

bool LooksLikeXml(std::string_view sample, const ReadOptions& /*options*/) {
  return sample.starts_with('<');
}

std::unique_ptr<Parser> NewXmlParser(std::string_view /*sample*/,
                                     const ReadOptions& options) {
  return std::make_unique<XmlParser>(options);
}

}  // namespace gavotte::sudoku::forms::importer
