// Takes a value of JSON's kinds, piece by piece. So a record is described once,
// and becomes JSON, a row of a table or an object of Python with no text in
// between.

#ifndef DLX_BASE_VALUE_SINK_H_
#define DLX_BASE_VALUE_SINK_H_

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"

namespace gavotte::text {

class ValueSink {
 public:
  virtual ~ValueSink() = default;

  virtual void Null() = 0;
  virtual void Boolean(bool value) = 0;
  // An integer, or a fraction in JSON's notation.
  virtual void Number(const absl::AlphaNum& number) = 0;
  // It need not be UTF-8.
  virtual void Text(std::string_view text) = 0;
  // Text from the libraries to a person, which a front end may reword.
  virtual void Message(std::string_view message) { Text(message); }
  // A value that is kept as JSON text, such as a record's id.
  virtual void Json(std::string_view json) = 0;

  // Text that needs no escaping is quicker appended in place, between these.
  virtual std::string& OpenWord() = 0;
  virtual void CloseWord() = 0;
  void Word(std::string_view word) {
    OpenWord() += word;
    CloseWord();
  }

  virtual void OpenList() = 0;
  virtual void CloseList() = 0;
  // Calls `write` for each element, which must give this sink one value.
  template <typename Range, typename Write>
  void List(const Range& elements, const Write& write) {
    OpenList();
    for (const auto& element : elements) write(element);
    CloseList();
  }

  virtual void OpenObject() = 0;
  // Names the next value, as in `Key("cost").Number(7)`. The name must need no
  // escaping.
  virtual ValueSink& Key(std::string_view name) = 0;
  virtual void CloseObject() = 0;
};

}  // namespace gavotte::text

#endif  // DLX_BASE_VALUE_SINK_H_
