#include "sudoku/forms/values/value.h"

#include <algorithm>
#include <utility>

#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {

bool Value::SameAs(const Value& other) const {
  return std::equal(
      parts().begin(), parts().end(), other.parts().begin(),
      other.parts().end(), [this](const Value& a, const Value& b) {
        return a.type() == b.type() && a.size() == b.size() &&
               a.text() == b.text() && (&a == this || a.key() == b.key());
      });
}

void Value::AppendJson(std::string& out) const {
  if (is_container()) {
    out += is_object() ? '{' : '[';
    for (const Value& child : *this) {
      if (&child != &front()) out += ',';
      if (is_object()) {
        text::AppendJsonString(child.key(), out);
        out += ':';
      }
      child.AppendJson(out);
    }
    out += is_object() ? '}' : ']';
  } else if (is_string()) {
    text::AppendJsonString(text(), out);
  } else {
    out += is_number() || is_boolean() ? text() : "null";
  }
}

void AppendMember(std::string_view name, const Value& value,
                  std::string& members) {
  if (!members.empty()) members += ',';
  text::AppendJsonString(name, members);
  members += ':';
  value.AppendJson(members);
}

void ValueTree::AddCopy(std::string_view key, const Value& value) {
  if (!key.empty()) key = Keep(std::string(key));
  if (!value.is_container())
    return Add(key, value.type(), Keep(std::string(value.text())),
               value.line());
  Open(key, value.type(), value.line());
  for (const Value& child : value) AddCopy(child.key(), child);
  Close();
}

std::string_view ValueTree::Keep(std::string text) {
  if (!kept_) kept_ = std::make_unique<std::deque<std::string>>();
  return kept_->emplace_back(std::move(text));
}

}  // namespace gavotte::sudoku::forms
