#include "sudoku/constraints/rule_set.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "dlx/base/text.h"
#include "sudoku/constraints/board_checks.h"
#include "sudoku/constraints/checks.h"
#include "sudoku/constraints/fault.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

// These bound the memory that any one puzzle can ask for.
constexpr size_t kMostRules = 10'000;

constexpr int kDeepestNesting = 16;

constexpr std::pair<std::string_view, bool RuleOptions::*> kSwitchMembers[] = {
    {"diagonals", &RuleOptions::diagonals},
    {"windows", &RuleOptions::windows},
    {"anti_knight", &RuleOptions::anti_knight},
    {"anti_king", &RuleOptions::anti_king}};

void Flatten(std::vector<Rule> rules, std::vector<Rule>& flat) {
  for (Rule& rule : rules) {
    if (rule.type == "all_of" && rule.cells.empty()) {
      Flatten(std::move(rule.rules), flat);
    } else {
      flat.push_back(std::move(rule));
    }
  }
}

void JoinDiagonals(std::vector<Rule>& rules) {
  const auto has = [&](const char* type) {
    return std::ranges::count(rules, Rule{type}) > 0;
  };
  if (has("diagonals") || (has("falling_diagonal") && has("rising_diagonal"))) {
    std::erase(rules, Rule{"falling_diagonal"});
    std::erase(rules, Rule{"rising_diagonal"});
    rules.push_back({"diagonals"});
  }
}

// Gives each set of rules one spelling, so that equal rules compare equal. Each
// branch of an "any_of" is an "all_of", and no other rule is.
absl::Status Normalise(std::vector<Rule>& rules, int num_digits, int depth) {
  if (depth > kDeepestNesting)
    return Fault("rules are nested more than ", kDeepestNesting, " deep");
  Flatten(std::exchange(rules, {}), rules);
  JoinDiagonals(rules);
  std::vector<std::vector<Rule>> by_type(std::size(kRuleTypes));
  for (Rule& rule : rules) {
    const size_t index = IndexOfRuleType(rule.type);
    if (index == by_type.size())
      return Fault("unknown rule ", text::Quote(rule.type));
    const RuleType& type = kRuleTypes[index]();
    const Signature& signature = type.signature();
    if (depth > 0 && signature.is_global)
      return Fault(text::Quote(rule.type), " cannot be part of another rule");
    if (!rule.value && !signature.value_key.empty())
      rule.value = type.DefaultValue(num_digits);
    if (rule.group_sizes == std::vector<int>(1, std::ssize(rule.cells)))
      rule.group_sizes.clear();
    absl::Status status;
    if (signature.form == Form::kAnyOf) {
      for (Rule& branch : rule.rules) {
        std::vector<Rule> inner;
        inner.push_back(std::move(branch));
        branch = {.type = "all_of", .rules = std::move(inner)};
        status.Update(Normalise(branch.rules, num_digits, depth + 1));
      }
    } else if (!rule.rules.empty()) {
      status = Normalise(rule.rules, num_digits, depth + 1);
    }
    if (!status.ok()) return status;
    if (signature.form != Form::kSwitch ||
        std::ranges::count(by_type[index], rule) == 0)
      by_type[index].push_back(std::move(rule));
  }
  rules.clear();
  for (std::vector<Rule>& alike : by_type)
    std::ranges::move(alike, std::back_inserter(rules));
  return absl::OkStatus();
}

}  // namespace

void StoreRules(const std::vector<Rule>& rules, RuleOptions& options) {
  options = {.box_rows = options.box_rows,
             .box_columns = options.box_columns,
             .regions = std::move(options.regions),
             .board = std::move(options.board)};
  for (const Rule& rule : rules) {
    const auto* const member = std::ranges::find(
        kSwitchMembers, rule.type, [](const auto& row) { return row.first; });
    if (member != std::end(kSwitchMembers)) {
      options.*member->second = true;
    } else if (rule.type == "cages") {
      options.cages.push_back({rule.value.value_or(0), rule.cells});
    } else {
      options.more.push_back(rule);
    }
  }
}

std::vector<Rule> ListRules(const RuleOptions& options) {
  std::vector<Rule> rules;
  for (const auto& [name, member] : kSwitchMembers) {
    if (options.*member) rules.push_back({std::string(name)});
  }
  for (const Cage& cage : options.cages)
    rules.push_back({.type = "cages", .cells = cage.cells, .value = cage.sum});
  rules.insert(rules.end(), options.more.begin(), options.more.end());
  return rules;
}

absl::StatusOr<std::unique_ptr<RuleSet>> RuleSet::Create(
    int size, RuleOptions options, std::vector<bool> lifted) {
  const absl::StatusOr<BoardShape> shape = ResolveShape(size, options.board);
  if (!shape.ok()) return shape.status();
  if (options.cages.size() + options.more.size() > kMostRules)
    return Fault("there are more than ", kMostRules, " rules");
  std::vector<Rule> rules = ListRules(options);
  absl::Status status = Normalise(rules, shape->num_digits, 0);
  // Regions have replaced the boxes already.
  if (!options.regions.empty()) std::erase(rules, Rule{"no_boxes"});
  Division division{options.box_rows, options.box_columns, options.regions,
                    std::ranges::count(rules, Rule{"no_boxes"}) == 0,
                    std::ranges::count(rules, Rule{"no_lines"}) == 0};
  if (status.ok()) status = ResolveDivision(*shape, division);
  if (!status.ok()) return status;

  auto set = std::make_unique<RuleSet>(*shape, division);
  set->options_ = {.box_rows = division.box_rows,
                   .box_columns = division.box_columns,
                   .regions = std::move(options.regions),
                   .board = Abridged(*shape)};
  set->rules_ = std::move(rules);
  set->lifted_ = std::move(lifted);
  set->lifted_.resize(set->rules_.size());
  status =
      set->Instantiate(set->rules_, /*is_in_choice=*/false, set->instances_);
  set->NoteInForce(set->instances_);
  if (status.ok()) status = set->Lower();
  if (!status.ok()) return status;
  StoreRules(set->rules_, set->options_);
  return set;
}

Rules RuleSet::Lift(const Rules& rules, std::vector<bool> lifted) {
  return {false, *Create(rules.size(), rules.options(), std::move(lifted))};
}

absl::Status RuleSet::Instantiate(const std::vector<Rule>& rules,
                                  bool is_in_choice,
                                  std::vector<Instance>& instances) {
  std::vector<int> counts(std::size(kRuleTypes));
  for (const Rule& rule : rules) {
    if (++num_instances_ > kMostRulesWithParts)
      return Fault("with all their parts, there are more than ",
                   kMostRulesWithParts, " rules");
    const size_t index = IndexOfRuleType(rule.type);
    Instance& instance = instances.emplace_back(
        Instance{&kRuleTypes[index](), &board_, &in_force_, ++counts[index],
                 is_in_choice});
    if (absl::Status status = ResolveRule(rule, instance); !status.ok())
      return status;
    if (rule.rules.empty()) continue;
    if (const absl::Status status = Instantiate(
            instance.type->PartsOf(rule, board_),
            is_in_choice || instance.type == &AnyOfRules(), instance.parts);
        !status.ok())
      return Fault(NameOf(instance), ": ", status.message());
  }
  return absl::OkStatus();
}

void RuleSet::NoteInForce(const std::vector<Instance>& instances) {
  for (const Instance& rule : instances) {
    in_force_.push_back(&rule);
    if (rule.type != &AnyOfRules()) NoteInForce(rule.parts);
  }
}

absl::Status RuleSet::Lower() {
  for (int i = 0; i < std::ssize(instances_); ++i) {
    model_.set_origin(i);
    if (!lifted_[i]) instances_[i].type->Lower(instances_[i], model_);
    if (model_.is_too_large())
      return Fault("with ", NameOf(instances_[i]),
                   ", the rules are too large to model");
  }
  model_.Finish();
  return absl::OkStatus();
}

Values RuleSet::ValuesOf(const Grid& grid) const {
  Values values(grid.size());
  for (const Cell cell : board_.cells())
    values[cell] = board_.ValueOf(grid[cell]);
  return values;
}

bool RuleSet::Holds(const Grid& grid) const {
  const Values values = ValuesOf(grid);
  const auto differ = [&](const House& house) {
    return AllDiffer(house.cells, values);
  };
  if (!std::ranges::all_of(board_.lines(), differ) ||
      (board_.has_regions() && !std::ranges::all_of(board_.regions(), differ)))
    return false;
  for (size_t i = 0; i < instances_.size(); ++i) {
    if (!lifted_[i] && !instances_[i].type->Holds(instances_[i], values))
      return false;
  }
  return true;
}

int RuleSet::CountBrokenRules(const Grid& grid) const {
  const Values values = ValuesOf(grid);
  return static_cast<int>(std::ranges::count_if(
      instances_,
      [&](const Instance& rule) { return !rule.type->Holds(rule, values); }));
}

}  // namespace gavotte::sudoku::internal
