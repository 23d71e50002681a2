// Gathers the rules from a record's fields.
//
// A field that may bear on the verdict is either used or refused, and never
// passed over. A field that is switched off, or whose everyday name has an
// everyday value, is harmless.

#ifndef SUDOKU_FORMS_RULES_RULE_READER_H_
#define SUDOKU_FORMS_RULES_RULE_READER_H_

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "sudoku/import/shapes/roles.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::reading {

// Whether a value says that there is nothing: null, false, 0, "no", [] and the
// like.
bool IsOff(const Value& value);
// Whether it is true, 1 or "yes".
bool IsOn(const Value& value);

// Words a refusal: the field, the cause and the way out.
std::string RefusalOf(std::string_view field, std::string_view cause);

class RuleReader {
 public:
  // A `size` of 0 means that the size of the grid is not known.
  RuleReader(int size, const ReadOptions& options)
      : size_(size), options_(options) {}

  // For a puzzle that has brought rules of its own.
  void StartFrom(const Rules& rules);

  // Whether `Add` needs to see a field at all. Most fields are a plain word or
  // number under a name that is no rule's.
  static bool MayBeRule(const Member& member) {
    return member.role != Role::kIgnored &&
           (member.rule != RuleName::kNone || member.value->is_container());
  }

  // Returns whether the field is a rule and nothing else, so that it need not
  // be kept. Rules within another object, such as "settings", count too.
  bool Add(const Member& member);

  // An object of nothing but rules, in which an unknown name is a fault.
  absl::Status AddAll(const Value& rules);

  // Call it after the last field.
  void Finish();

  // If some field says "killer" or "thermo", say, and none has the layout: that
  // field, and the cause.
  std::optional<std::pair<std::string, std::string>> FindBrokenPromise() const;

  const RuleOptions& rules() const { return rules_; }
  // The fields that were rules.
  const std::vector<std::string>& fields() const { return fields_; }
  // The first refusal, or empty.
  const std::string& refusal() const { return refusal_; }
  // Whether any field was more than harmless.
  bool found_any() const { return !fields_.empty() || !refusal_.empty(); }

 private:
  // These return whether the value was a rule.
  absl::StatusOr<bool> Read(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadSwitch(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadBox(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadLayout(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadVariant(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadPhrase(std::string_view phrase, bool sure);
  absl::StatusOr<bool> ReadTabled(const Meaning& meaning, const Value& value);
  void SwitchOn(const Meaning& meaning);

  int size_;
  const ReadOptions& options_;
  RuleOptions rules_;
  std::vector<std::string> fields_;
  std::string refusal_;
  std::string_view field_ = "rules";  // The one that is being read.
  bool within_rules_ = false;
  // The fields that name a variant, and so promise its layout.
  std::vector<std::pair<std::string, Meaning>> promises_;
  bool has_regions_ = false;
};

}  // namespace gavotte::sudoku::reading

#endif  // SUDOKU_FORMS_RULES_RULE_READER_H_
