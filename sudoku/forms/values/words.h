// What names and short values say, however people spell them.

#ifndef SUDOKU_FORMS_VALUES_WORDS_H_
#define SUDOKU_FORMS_VALUES_WORDS_H_

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms {

// Whether `word` is one of the words in `list`, which spaces separate.
bool IsAmong(std::string_view word, std::string_view list);

// The words of "antiKnight" or "Anti-knight" in lower case. Digits are left
// out.
std::vector<std::string> WordsOf(std::string_view text);

// A name's letters and digits in lower case, without a plural.
std::string StemOf(std::string_view name);

// The member with just that name; null if there is none.
inline const Value* MemberOf(const Value& object, std::string_view name) {
  const auto found = std::ranges::find(object, name, &Value::key);
  return found == object.end() ? nullptr : &*found;
}

// The first member whose stem is among `stems`; null if there is none.
const Value* FindMember(const Value& object, std::string_view stems);

// A number, also in a string or as pandas writes it: 3, "3" or 3.0.
std::optional<int> WholeNumberIn(std::string_view text);
inline std::optional<int> WholeNumberOf(const Value& value) {
  return WholeNumberIn(value.text());
}

// Whether a value says that there is nothing: null, false, 0, "no", [] and the
// like.
bool IsOff(const Value& value);

// Whether it is true, 1 or "yes".
bool IsOn(const Value& value);

// `kInterpret(text)`, from a small table of this thread, since every record
// repeats its file's few names and phrases.
template <auto kInterpret>
auto Remembered(std::string_view text) {
  constexpr size_t kLongestKept = 1024;
  constexpr size_t kMostKept = 1024;
  if (text.size() > kLongestKept) return kInterpret(text);
  thread_local absl::flat_hash_map<std::string, decltype(kInterpret(text))>
      known;
  if (const auto found = known.find(text::Absl(text)); found != known.end())
    return found->second;
  const auto result = kInterpret(text);
  if (known.size() == kMostKept) known.clear();
  base::MakeRoomIn(known);
  return known[std::string(text)] = result;
}

// The text with "0" for each digit, and "000" for each long number or hash.
// The view lasts until this thread's next call.
std::string_view TextShapeOf(std::string_view text);

// `kTest` of the text's shape. Ids, dates and numbered titles differ in every
// record, and would swamp the table, but they have few shapes.
template <auto kTest>
bool HoldsOfShape(std::string_view text) {
  return Remembered<kTest>(TextShapeOf(text));
}

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_VALUES_WORDS_H_
