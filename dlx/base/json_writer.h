// Writes JSON on one line. Unlike nlohmann/json, this cannot end the program
// when memory runs out.

#ifndef DLX_BASE_JSON_WRITER_H_
#define DLX_BASE_JSON_WRITER_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "dlx/base/value_sink.h"

namespace gavotte::text {

class JsonWriter : public ValueSink {
 public:
  enum class Style : uint8_t {
    kCompact,
    kSpaced,  // With a space after each colon and comma.
  };

  explicit JsonWriter(std::string& out, Style style = Style::kCompact)
      : out_(out),
        comma_(style == Style::kSpaced ? ", " : ","),
        colon_(style == Style::kSpaced ? ": " : ":") {}

  // What is to stand before the next value, if there is one, in place of a
  // comma.
  void set_prefix(std::string_view prefix) { prefix_ = prefix; }

  void Null() override;
  void Boolean(bool value) override;
  void Number(const absl::AlphaNum& number) override;
  void Text(std::string_view text) override;
  void Json(std::string_view json) override;
  std::string& OpenWord() override;
  void CloseWord() override;
  void OpenList() override;
  void CloseList() override;
  void OpenObject() override;
  ValueSink& Key(std::string_view name) override;
  void CloseObject() override;

 protected:
  std::string& out() { return out_; }

 private:
  std::string& BeginValue();
  void Open(char bracket);
  void Close(char bracket);

  std::string& out_;
  const std::string_view comma_;
  const std::string_view colon_;
  std::string_view prefix_;
};

}  // namespace gavotte::text

#endif  // DLX_BASE_JSON_WRITER_H_
