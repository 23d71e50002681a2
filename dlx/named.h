// How the libraries list their engines and formats, for menus and look-up.

#ifndef DLX_NAMED_H_
#define DLX_NAMED_H_

#include <optional>
#include <string_view>
#include <vector>

namespace gavotte {

template <typename Value>
struct Named {
  Value value;
  std::string_view name;   // As the command's options spell it.
  std::string_view about;  // A few words, for a help text.
};

template <typename Value>
std::optional<Value> FindNamed(const std::vector<Named<Value>>& list,
                               std::string_view name) {
  for (const Named<Value>& entry : list) {
    if (entry.name == name) return entry.value;
  }
  return std::nullopt;
}

}  // namespace gavotte

#endif  // DLX_NAMED_H_
