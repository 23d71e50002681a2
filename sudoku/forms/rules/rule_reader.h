// Gathers the rules from the fields whose names say that they hold some.
//
// Such a field is used or refused, unless it is switched off, or has an
// everyday name and an everyday value. What is not used here is left over;
// see leftovers.h.

#ifndef SUDOKU_FORMS_RULES_RULE_READER_H_
#define SUDOKU_FORMS_RULES_RULE_READER_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "sudoku/forms/rules/names.h"
#include "sudoku/read.h"

namespace gavotte::sudoku::forms {

class RuleReader {
 public:
  // A `size` of 0 means that the grid is not known to be square.
  RuleReader(int size, const ReadOptions& options)
      : size_(size), options_(options) {}

  // For a puzzle that has brought rules of its own.
  void StartFrom(RuleOptions rules) { rules_ = std::move(rules); }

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
  // Their values, at any depth, and those that only list the usual boxes.
  const std::vector<const Value*>& understood() const { return understood_; }
  // The first refusal, or empty.
  const std::string& refusal() const { return refusal_; }

 private:
  // These return whether the value was a rule.
  absl::StatusOr<bool> Read(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadType(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadRegionsOf(const Meaning& meaning,
                                     const Value& value);
  absl::StatusOr<bool> ReadBox(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadVariant(const Meaning& meaning, const Value& value);
  absl::StatusOr<bool> ReadPhrase(std::string_view phrase, bool sure);
  absl::StatusOr<std::vector<Rule>> ReadParts(const Value& object) const;
  void SwitchOn(const Meaning& meaning);
  void Append(const std::vector<Rule>& rules);

  int size_;
  const ReadOptions& options_;
  RuleOptions rules_;
  std::vector<std::string> fields_;
  std::vector<const Value*> understood_;
  std::string refusal_;
  std::string_view field_ = "rules";  // The one that is being read.
  bool within_rules_ = false;
  // The fields that name a variant, and so promise its layout.
  std::vector<std::pair<std::string, Meaning>> promises_;
  int region_fields_ = 0;
  // A field "cages" with operations, unless another says whether there are
  // boxes.
  std::string doubtful_cages_;
};

// Whether the options have a rule of that kind.
bool HasRule(const RuleOptions& rules, const Meaning& meaning);

// Whether some words name a variant that the options lack.
bool NamesMissingRule(std::string_view words, const RuleOptions& rules);

// Whether a field would refuse a puzzle of that size, or make it a variant.
bool ChangesRules(const Member& member, int size, const ReadOptions& options);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RULES_RULE_READER_H_
