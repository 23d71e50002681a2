// YAML, which is read as the same JSON would be.
//
// A document is read whole if it can be. One that is too large or damaged is
// cut at the items of its list, so that memory stays flat and a fault costs
// only its record.

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/rule_lists.h"
#include "sudoku/import/fields/collections.h"
#include "sudoku/import/parsing/line_parser.h"
#include "sudoku/import/syntax/table.h"
#include "sudoku/import/syntax/yaml_values.h"

namespace gavotte::sudoku::forms::importer {
namespace {

// Larger documents are cut up, if they are lists.
constexpr size_t kWholeYamlBytes = size_t{1} << 20;

bool IsYamlFiller(std::string_view line) {
  line = text::Trim(line);
  return line.empty() || line.starts_with('#') || line.starts_with("%YAML") ||
         line.starts_with("%TAG") || line.starts_with("```");
}

bool IsDocumentMarker(std::string_view line) {
  return (line.starts_with("---") && (line.size() == 3 || line[3] == ' ')) ||
         (line.starts_with("...") && text::Trim(line).size() == 3);
}

bool IsItem(std::string_view line) {
  line = text::Trim(line);
  return line == "-" || line.starts_with("- ");
}

// Mends two slips of typing and pasting: tabs as indentation, and a no-break
// space, which would make a key and its value one word.
std::string Mended(std::string_view line) {
  const size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
  return std::string(2 * tabs, ' ') +
         absl::StrReplaceAll(text::Absl(line.substr(tabs)),
                             {{":\u00A0", ": "}});
}

// The key of "key: value" or "key:"; otherwise empty.
std::string_view KeyOfLine(std::string_view line) {
  line = text::Trim(line);
  const size_t colon = line.ends_with(':')
                           ? std::min(line.find(": "), line.size() - 1)
                           : line.find(": ");
  return colon == line.npos ? "" : line.substr(0, colon);
}

// Whether an item holds a record or a whole grid, and not a row or a cell.
bool IsRecordItem(std::string_view line) {
  const std::string_view content = text::Trim(text::Trim(line).substr(1));
  const std::string_view key = KeyOfLine(content);
  if (!key.empty())
    return !IsAmong(StemOf(key.substr(key.starts_with('{') ? 1 : 0)),
                    "row col column r c x y value sum");
  constexpr size_t kLongestRowText = 4 * kMaxSize;
  return content.empty() || content.starts_with("- [") ||
         content.starts_with("- - ") || content.starts_with("[[") ||
         content.size() > kLongestRowText ||
         (content.size() > kMaxSize + 2 &&
          content.find_first_of(" ,") == content.npos);
}

class YamlParser final : public LineParser {
 public:
  explicit YamlParser(const ReadOptions& options)
      : options_(options),
        interpreter_(options),
        open_(options, interpreter_) {}

 private:
  void TakeLine(std::string_view typed, RecordBatch& out) override {
    const std::string mended = Mended(typed);
    std::string_view line = mended;
    if (IsDocumentMarker(line)) {
      Release(Supply::kEnd, out);
      line = text::Trim(line.substr(3));
    }
    if (line.starts_with('%') || line.starts_with("```")) line = "";
    if (is_cutting_) return Cut(line, this->line(), out);
    Hold(line, this->line());
    if (held_.size() > kWholeYamlBytes && !is_uncuttable_)
      is_uncuttable_ = !StartCutting(out);
  }

  void Release(Supply supply, RecordBatch& out) override {
    if (supply != Supply::kEnd) return;
    if (!is_cutting_) {
      const YamlFault fault = ParseHeld();
      if (fault.cause.empty()) {
        if (tree_.root() != nullptr && !tree_.root()->is_null())
          AddDocument(*tree_.root(), interpreter_, out);
      } else if (!StartCutting(out)) {
        Refuse(fault, out);
      }
    }
    if (is_cutting_) TakeHeld(out);
    while (open_.depth() > 0) open_.Leave();
    held_.clear();
    is_cutting_ = is_uncuttable_ = false;
  }

  void Hold(std::string_view line, uint64_t number) {
    if (held_.empty() && IsYamlFiller(line)) return;
    if (held_.empty()) held_line_ = number;
    if (held_.size() <= kMaxValueBytes) held_.append(line).push_back('\n');
  }

  YamlFault ParseHeld() {
    if (held_.size() > kMaxValueBytes)
      return {
          absl::StrCat("the record is larger than ", kMaxValueBytes, " bytes"),
          held_line_};
    return ParseYaml(held_, held_line_, tree_);
  }

  void Refuse(const YamlFault& fault, RecordBatch& out) const {
    Record& record = out.Add(held_line_);
    if (held_.size() <= kMaxValueBytes / 2)
      record.source_text = text::Trim(held_);
    record.error = absl::StrCat("invalid YAML: ", fault.cause,
                                fault.line > held_line_
                                    ? absl::StrCat(" (line ", fault.line, ")")
                                    : "");
  }

  // Whether `line` is the first item of a list of records, under the key line
  // `above`.
  bool BeginsList(std::string_view above, std::string_view line) const {
    if (!IsItem(line) || !IsRecordItem(line)) return false;
    const Meaning meaning = MeaningOf(KeyOfLine(above), options_);
    return above.empty() ||
           (!text::IsSpace(above[0]) && text::Trim(above).ends_with(':') &&
            MayHoldPuzzles(meaning.role) && meaning.rule == RuleName::kNone);
  }

  // Returns false unless the document is a list of records, or has one at its
  // top level.
  bool StartCutting(RecordBatch& out) {
    bool has_list = false;
    std::string_view above;
    for (std::string_view rest = held_; !rest.empty() && !has_list;) {
      const std::string_view line = text::TakeLine(rest);
      if (IsYamlFiller(line)) continue;
      // A field such as "puzzle" at the top makes the document one record.
      if (!above.empty() && !text::IsSpace(above[0]) &&
          StemOf(KeyOfLine(above)) == KeyOfLine(above) &&
          MeaningOf(KeyOfLine(above), options_).role == Role::kPuzzle)
        return false;
      has_list = BeginsList(above, line);
      above = line;
    }
    if (!has_list) return false;
    is_cutting_ = true;
    item_indent_ = std::string::npos;
    open_.Enter({}, /*is_object=*/true);
    const std::string document = std::exchange(held_, {});
    uint64_t number = held_line_;
    for (std::string_view rest = document; !rest.empty();)
      Cut(text::TakeLine(rest), number++, out);
    return true;
  }

  // Each item of a list, and each other field at the top level, is parsed
  // alone.
  void Cut(std::string_view line, uint64_t number, RecordBatch& out) {
    const size_t indent = line.find_first_not_of(' ');
    if (IsYamlFiller(line)) {
      // It stays with the piece under way, to keep the lines in step.
    } else if (item_indent_ == line.npos &&
               held_.find('\n') + 1 >= held_.size() &&
               BeginsList(held_, line)) {
      open_.Enter(KeyOfLine(held_), /*is_object=*/false);
      held_.clear();
      item_indent_ = indent;
    } else if (IsItem(line) && indent == item_indent_) {
      TakeHeld(out);
    } else if (indent == 0 && !IsItem(line)) {
      TakeHeld(out);
      if (std::exchange(item_indent_, line.npos) != line.npos) open_.Leave();
    }
    Hold(line, number);
  }

  void TakeHeld(RecordBatch& out) {
    if (held_.empty()) return;
    if (const YamlFault fault = ParseHeld(); !fault.cause.empty()) {
      Refuse(fault, out);
    } else if (tree_.root() != nullptr) {
      for (const Value& entry : *tree_.root())
        open_.Take(entry, entry.key(), out);
    }
    held_.clear();
  }

  const ReadOptions& options_;
  Interpreter interpreter_;
  Collections open_;
  ValueTree tree_;
  // The document so far or, while cutting, the piece under way.
  std::string held_;
  uint64_t held_line_ = 0;
  bool is_cutting_ = false;
  bool is_uncuttable_ = false;
  // Of the list that is being cut; `npos` outside one.
  size_t item_indent_ = 0;
};

// Labelled lines of plain text are often valid YAML too, but stay text:
// "Puzzle: ..." over and over, or "17: ..." with an id for a key.
bool IsYamlOfPuzzles(const Value& root, const ReadOptions& options) {
  std::set<std::string_view> keys;
  bool has_structure = false;
  for (const Value& entry : root) {
    if (root.is_object() && !keys.insert(entry.key()).second) return false;
    const Meaning meaning = MeaningOf(entry.key(), options);
    has_structure |=
        entry.is_container() ||
        ((meaning.role == Role::kPuzzle || meaning.role == Role::kGrid) &&
         entry.key().find(' ') == std::string_view::npos);
  }
  GridDecoder decoder(options);
  return has_structure &&
         std::any_of(root.parts().begin(), root.parts().end(),
                     [&](const Value& part) {
                       const Shape shape = ShapeOf(part, decoder);
                       return shape == Shape::kOpenGrid ||
                              shape == Shape::kFullGrid || LooksLikeCages(part);
                     });
}

// Brackets and braces as in JSON, but with keys that are bare or in single
// quotes.
bool IsFlowYaml(std::string_view sample, const ReadOptions& options) {
  const size_t brace = sample.find_first_not_of("[ \t\r\n");
  if (brace == sample.npos || sample[brace] != '{' ||
      text::Trim(sample.substr(brace + 1)).starts_with('"'))
    return false;
  ValueTree tree;
  const bool is_whole = ParseYaml(sample, 1, tree).cause.empty();
  return tree.root() != nullptr &&
         (is_whole ||
          (brace > 0 && sample.size() + kMaxSize >= kSampleBytes)) &&
         IsYamlOfPuzzles(*tree.root(), options);
}

}  // namespace

bool LooksLikeYaml(std::string_view sample, const ReadOptions& options) {
  // The first document, from its first line of content.
  std::string document;

  bool has_records = false;
  std::string above;
  for (std::string_view rest = sample; !rest.empty();) {
    const std::string line = Mended(text::TakeLine(rest));
    if (std::string_view grid = line;
        !TakeAppendix(grid).empty() && KeyOfLine(grid).empty())
      return false;
    if (document.empty()) {
      if (IsYamlFiller(line) || IsDocumentMarker(line)) continue;
      const bool is_key = !KeyOfLine(line).empty() && line[0] != '{' &&
                          line[0] != '[' && line[0] != '<';
      if (!is_key && !IsItem(line)) return IsFlowYaml(sample, options);
    }
    if (IsDocumentMarker(line) || line.starts_with("```")) break;
    document.append(line).push_back('\n');
    has_records |=
        above.ends_with(':') && IsItem(line) && !KeyOfLine(line).empty();
    above = text::Trim(line);
  }
  // What comes before a fault is enough, if the fault is in a later item of a
  // list or where the sample was cut.
  ValueTree tree;
  const YamlFault fault = ParseYaml(document, 1, tree);
  if (tree.root() == nullptr) return false;
  const auto is_list_of_records = [](const Value& value) {
    return value.is_array() && value.size() > 0 && value.front().is_object();
  };
  const bool has_list =
      has_records || is_list_of_records(*tree.root()) ||
      std::any_of(tree.root()->begin(), tree.root()->end(), is_list_of_records);
  const bool is_cut =
      (sample.size() + kMaxSize >= kSampleBytes || !sample.ends_with('\n')) &&
      fault.line + 1 >= static_cast<uint64_t>(
                            std::count(document.begin(), document.end(), '\n'));
  // No other format has aliases.
  if (!fault.cause.empty() &&
      (has_list || fault.cause.find("alias") != std::string::npos))
    return true;
  return (fault.cause.empty() || is_cut) &&
         IsYamlOfPuzzles(*tree.root(), options);
}

std::unique_ptr<Parser> NewYamlParser(std::string_view /*sample*/,
                                      const ReadOptions& options) {
  return std::make_unique<YamlParser>(options);
}

}  // namespace gavotte::sudoku::forms::importer
