#include "sudoku/forms/rules/unread.h"

#include <algorithm>

#include "dlx/base/text.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/forms/values/json_tape.h"
#include "sudoku/forms/values/json_text.h"

namespace gavotte::sudoku::forms {

std::string_view KindName(UnreadPart::Kind kind) {
  constexpr std::string_view kNames[] = {"prose", "shading", "drawing",
                                         "script"};
  return kNames[static_cast<int>(kind)];
}

void AddUnread(std::string_view field, UnreadPart::Kind kind,
               std::vector<UnreadPart>& parts) {
  const auto known = std::ranges::find(parts, field, &UnreadPart::field);
  if (known == parts.end()) {
    parts.push_back({std::string(field), kind});
  } else {
    known->kind = std::max(known->kind, kind);
  }
}

void DropWaived(const ReadOptions& options, std::vector<UnreadPart>& parts) {
  std::erase_if(parts, [&](const UnreadPart& part) {
    return options.rules || IsIgnored(part.field, options);
  });
}

std::string FormatUnread(const std::vector<UnreadPart>& parts) {
  JsonMembers members;
  for (const UnreadPart& part : parts)
    members.emplace_back(part.field, text::JsonString(KindName(part.kind)));
  return JsonObject(members);
}

void ReadUnread(const Value& object, std::vector<UnreadPart>& parts) {
  using enum UnreadPart::Kind;
  // A kind from a later release counts as a drawing.
  for (const Value& part : object)
    AddUnread(part.key(),
              part.text() == KindName(kProse)     ? kProse
              : part.text() == KindName(kShading) ? kShading
              : part.text() == KindName(kScript)  ? kScript
                                                  : kDrawing,
              parts);
}

std::vector<std::string> UnreadProse(const Record& record) {
  std::vector<std::string> texts;
  JsonTape tape;
  for (const Value& member :
       tape.ParseMembers(record.unread.empty() ? "" : record.meta)) {
    if (std::ranges::count(record.unread,
                           UnreadPart{std::string(member.key())}) == 0)
      continue;
    for (const Value& part : member.parts()) {
      if (part.is_string()) texts.emplace_back(part.text());
    }
  }
  return texts;
}

}  // namespace gavotte::sudoku::forms
