#include "sudoku/render/own_words.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/setters/fpuzzles_keys.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/words.h"

namespace gavotte::sudoku::rendering {
namespace {

using Texts = std::vector<std::string>;

// The texts in a value: itself, its list, or the name of an object such as an
// author.
Texts TextsIn(const forms::Value& value) {
  if (value.is_object()) {
    const forms::Value* const name =
        forms::FindMember(value, "name label text");
    return name != nullptr ? TextsIn(*name) : Texts();
  }
  Texts texts;
  for (const forms::Value& item : value) {
    for (std::string& inner : TextsIn(item)) texts.push_back(std::move(inner));
  }
  if ((value.is_string() || value.is_number()) &&
      !text::Trim(value.text()).empty())
    texts.emplace_back(value.text());
  return texts;
}

// Those of the member with the earliest of the names that has any, also within
// a member such as "metadata".
Texts TextsUnder(const forms::Value& meta,
                 std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const std::string stem = forms::StemOf(name);
    for (const forms::Value& member : meta) {
      if (forms::StemOf(member.key()) != stem) continue;
      if (Texts texts = TextsIn(member); !texts.empty()) return texts;
    }
  }
  const forms::Value* const inner =
      forms::FindMember(meta, "metadata meta info detail");
  return inner != nullptr ? TextsUnder(*inner, names) : Texts();
}

std::string OneLine(std::string_view words) {
  std::string line = text::ToUtf8(words);
  std::ranges::replace_if(line, text::IsSpace, ' ');
  absl::RemoveExtraAsciiWhitespace(&line);
  return text::Printable(line);
}

Texts RuleTextsOf(const Record& record, const forms::Value& meta) {
  Texts texts = TextsUnder(
      meta, {"ruleset", "rules", "rule_text", "rules_text", "rule_description",
             "rules_description", "instructions", "how_to_play"});
  if (texts.empty()) {
    // Beside a classic puzzle, these are mostly an editor's notes.
    texts = TextsUnder(meta, {"description", "comment"});
    std::erase_if(texts, [&](const std::string& remark) {
      return record.puzzle.rules.is_classic() &&
             !absl::StrContains(absl::AsciiStrToLower(remark), "rule");
    });
  }
  for (std::string& prose : forms::UnreadProse(record)) {
    if (std::ranges::count(texts, prose) == 0)
      texts.push_back(std::move(prose));
  }
  // Our own links have the sentences that are printed anyway.
  std::erase_if(texts, [&](const std::string& prose) {
    return prose.starts_with(forms::kClassicRulesInWords) &&
           prose == forms::RulesetOf(record.puzzle.rules);
  });
  return texts;
}

}  // namespace

OwnWords OwnWordsOf(const Record& record) {
  if (record.meta.empty()) return {};
  forms::JsonTape tape;
  const forms::Value& meta = tape.ParseMembers(record.meta);
  const auto line = [&](std::initializer_list<std::string_view> names) {
    return OneLine(absl::StrJoin(TextsUnder(meta, names), ", "));
  };
  OwnWords words = {
      .title = line({"title", "puzzle_title", "name", "puzzle_name"}),
      .author =
          line({"author", "author_name", "setter", "constructor", "creator",
                "created_by", "set_by", "by", "composer", "designer"}),
      .grade =
          line({"grade", "difficulty", "difficulty_level", "difficulty_name",
                "difficulty_label", "difficulty_rating", "level"})};
  for (const std::string& prose : RuleTextsOf(record, meta)) {
    for (std::string_view rest = prose; !rest.empty();) {
      std::string paragraph = OneLine(text::TakeLine(rest));
      if (!paragraph.empty()) words.rules.push_back(std::move(paragraph));
    }
  }
  return words;
}

}  // namespace gavotte::sudoku::rendering
