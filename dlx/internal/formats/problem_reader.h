// What the readers of problems share: names, in Knuth's notation.

#ifndef DLX_INTERNAL_FORMATS_PROBLEM_READER_H_
#define DLX_INTERNAL_FORMATS_PROBLEM_READER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "dlx/problem.h"

namespace gavotte::dlx::internal {

// Like the builder, it remembers the first mistake, here with its place.
class ProblemReader {
 public:
  // `lines_above` are those of the file that come before the text.
  ProblemReader(std::vector<std::string>& warnings, uint64_t lines_above)
      : warnings_(warnings), lines_above_(lines_above) {}

  bool ok() const { return status_.ok(); }
  // From 1, within the text.
  void SetLine(uint64_t number) {
    SetPlace("line ", line_ = lines_above_ + number);
  }
  uint64_t line() const { return line_; }  // Within the file.
  // For example "row " and 3.
  void SetPlace(const char* kind, uint64_t number) {
    place_kind_ = kind;
    place_number_ = number;
  }
  void SetPlace(std::string name) {
    place_kind_ = nullptr;
    place_name_ = std::move(name);
  }
  void Fail(const std::string& message);

  // A secondary item has no multiplicity.
  Item Declare(std::string_view name, std::optional<Multiplicity> multiplicity);
  // "a", "2|a" or "1:3|a".
  Item DeclareWord(std::string_view word, bool primary);

  // These build up an option, which `EndOption` adds.
  void Use(Item item) { entries_.emplace_back(item); }
  void Use(std::string_view name, std::optional<std::string_view> colour);
  void UseOrDeclare(std::string_view name);  // As a primary item.
  void UseWord(std::string_view word);       // "a" or "x:red".
  void AddCost(std::string_view number);
  void EndOption(std::string_view name = {});

  absl::StatusOr<Problem> Finish();

 private:
  void CheckBuilder();
  std::string Place() const;

  std::vector<std::string>& warnings_;
  const uint64_t lines_above_;
  uint64_t line_ = 0;
  ProblemBuilder builder_;
  absl::Status status_;
  const char* place_kind_ = nullptr;
  uint64_t place_number_ = 0;
  std::string place_name_;
  std::vector<bool> primary_;
  std::vector<Entry> entries_;
  int64_t cost_ = 0;
  uint64_t idle_options_ = 0;
};

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_FORMATS_PROBLEM_READER_H_
