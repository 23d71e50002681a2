// OpenSudoku's XML, and any other with puzzles in attributes or as text.
//
// It looks at one tag at a time and does not check how they nest, so that one
// damaged game costs no other, and it never expands a declared entity.

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/read/fields/field_record.h"
#include "sudoku/read/syntax/table.h"

namespace gavotte::sudoku::reading {
namespace {

std::string WithoutEntities(std::string_view text) {
  return absl::StrReplaceAll(text::Absl(text), {{"&lt;", "<"},
                                                {"&gt;", ">"},
                                                {"&amp;", "&"},
                                                {"&quot;", "\""},
                                                {"&apos;", "'"},
                                                {"&#10;", "\n"},
                                                {"&#13;", "\r"}});
}

// A saved game is "version: 1" and then "digit|notes|editable|" for each cell.
std::string CluesOfSavedGame(const std::string& data) {
  const std::vector<std::string> parts =
      absl::StrSplit(data.substr(data.find_first_of(" \n", 9) + 1), '|');
  std::string clues;
  for (size_t i = 0; i + 2 < parts.size(); i += 3)
    clues += parts[i + 2] == "0" ? text::Trim(parts[i]) : ".";
  return clues;
}

class XmlParser final : public Parser {
 public:
  explicit XmlParser(const ReadOptions& options)
      : options_(options), record_(options) {}

  size_t Parse(std::string_view bytes, Supply supply,
               RecordBatch& out) override {
    std::string_view rest = bytes;
    while (!rest.empty() && !out.full()) {
      size_t length = LengthOfPiece(rest);
      if (length == rest.npos && supply != Supply::kEnd &&
          rest.size() <= kMaxLineBytes)
        break;
      const bool whole = length != rest.npos ||
                         (rest[0] != '<' && rest.size() <= kMaxLineBytes);
      const std::string_view piece = rest.substr(0, length);
      if (whole && piece.size() <= kMaxLineBytes) {
        TakePiece(piece, out);
      } else {
        out.Add(line_).error = absl::StrCat(
            "a tag is not closed, or is longer than ", kMaxLineBytes, " bytes");
        depth_ = 0;
      }
      line_ += std::count(piece.begin(), piece.end(), '\n');
      rest.remove_prefix(piece.size());
    }
    if (supply == Supply::kEnd && !out.full() && std::exchange(depth_, 0) > 0) {
      out.Add(line_).error =
          "the XML ends too early; the file may be truncated";
    }
    return bytes.size() - rest.size();
  }

 private:
  // Of a comment, a tag or text. A tag that lost its end stops at the next.
  static size_t LengthOfPiece(std::string_view rest) {
    if (rest.starts_with("<!--")) {
      const size_t end = rest.find("-->");
      return end == rest.npos ? end : end + 3;
    }
    const size_t end = rest.find_first_of(rest[0] == '<' ? "<>" : "<", 1);
    return end != rest.npos && rest[end] == '>' ? end + 1 : end;
  }

  void TakePiece(std::string_view piece, RecordBatch& out) {
    if (piece.starts_with("<![CDATA["))
      piece = piece.substr(9, piece.rfind("]]") - 9);
    if (!piece.starts_with('<')) {
      if (text::Trim(piece).size() < 16) return;
      record_.Add(element_, WithoutEntities(text::Trim(piece)));
      record_.Finish(line_, /*expected=*/false, out);
    } else if (piece.starts_with("</")) {
      depth_ = std::max(depth_ - 1, 0);
    } else if (piece.size() > 1 && absl::ascii_isalpha(piece[1])) {
      depth_ += piece.ends_with('>') && !piece.ends_with("/>") ? 1 : 0;
      TakeTag(piece.substr(1), out);
    }
  }

  void TakeTag(std::string_view tag, RecordBatch& out) {
    element_ = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
    tag.remove_prefix(element_.size());
    bool has_data = false;
    for (size_t equals = 0; (equals = tag.find('=')) != tag.npos;) {
      const std::string_view name = text::Trim(tag.substr(0, equals));
      tag = text::Trim(tag.substr(equals + 1));
      if (tag.empty()) break;
      const size_t close = std::min(tag.find(tag[0], 1), tag.size());
      std::string value = WithoutEntities(tag.substr(1, close - 1));
      tag.remove_prefix(std::min(close + 1, tag.size()));
      const bool is_data =
          element_ == "game" && name == "data" && options_.puzzle_field.empty();
      if (is_data && value.starts_with("version: "))
        value = CluesOfSavedGame(value);
      record_.Add(is_data ? "puzzle" : name, value);
      has_data |= is_data;
    }
    record_.Finish(line_, /*expected=*/has_data, out);
  }

  const ReadOptions& options_;
  FieldRecord record_;
  std::string element_;
  int depth_ = 0;
  uint64_t line_ = 1;
};

}  // namespace

bool LooksLikeXml(std::string_view sample, const ReadOptions& /*options*/) {
  return sample.starts_with('<');
}

std::unique_ptr<Parser> NewXmlParser(std::string_view /*sample*/,
                                     const ReadOptions& options) {
  return std::make_unique<XmlParser>(options);
}

}  // namespace gavotte::sudoku::reading
