#include "sudoku/constraints/rule_set.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/checks.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::internal {
namespace {

// These bound the memory that any one puzzle can ask for.
constexpr size_t kMostRules = 10'000;
constexpr int64_t kMostBulk = 10'000'000;

constexpr std::pair<std::string_view, bool RuleOptions::*> kSwitchMembers[] = {
    {"diagonals", &RuleOptions::diagonals},
    {"windows", &RuleOptions::windows},
    {"anti_knight", &RuleOptions::anti_knight},
    {"anti_king", &RuleOptions::anti_king}};

// Gives each set of rules one spelling, so that equal rules compare equal.
absl::StatusOr<std::vector<Rule>> Normalise(std::vector<Rule> given, int size) {
  for (const Rule& rule : given) {
    if (FindRuleType(rule.type) == nullptr)
      return absl::InvalidArgumentError(
          absl::StrCat("unknown rule ", text::Quote(rule.type)));
  }
  const auto erase_bare = [&given](const char* type) {
    return std::erase(given, Rule{type});
  };
  const auto has = [&given](const char* type) {
    return std::ranges::count(given, Rule{type}) > 0;
  };
  if (has("diagonals") || (has("falling_diagonal") && has("rising_diagonal"))) {
    erase_bare("falling_diagonal");
    erase_bare("rising_diagonal");
    given.push_back({"diagonals"});
  }
  std::vector<Rule> sorted;
  for (GetRuleType* const get : kRuleTypes) {
    const Signature& signature = get().signature();
    for (const Rule& rule : given) {
      if (rule.type != signature.name ||
          (signature.form == Form::kSwitch && !sorted.empty() &&
           sorted.back() == rule))
        continue;
      sorted.push_back(rule);
      if (!rule.value && !signature.value_key.empty())
        sorted.back().value = get().DefaultValue(size);
    }
  }
  return sorted;
}

}  // namespace

void StoreRules(const std::vector<Rule>& rules, RuleOptions& options) {
  options = {options.box_rows, options.box_columns, std::move(options.regions)};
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
  if (absl::Status status = ValidateBoard(size, options); !status.ok())
    return status;
  if (options.cages.size() + options.more.size() > kMostRules)
    return absl::InvalidArgumentError(
        absl::StrCat("there are more than ", kMostRules, " rules"));
  absl::StatusOr<std::vector<Rule>> rules = Normalise(ListRules(options), size);
  if (!rules.ok()) return rules.status();
  // Regions have replaced the boxes already.
  if (!options.regions.empty()) std::erase(*rules, Rule{"no_boxes"});
  auto set = std::make_unique<RuleSet>(size);
  set->options_ = std::move(options);
  set->rules_ = *std::move(rules);
  set->lifted_ = std::move(lifted);
  set->lifted_.resize(set->rules_.size());
  set->LayOutBoard();
  absl::Status status = set->Instantiate();
  if (status.ok()) status = set->Lower();
  if (!status.ok()) return status;
  StoreRules(set->rules_, set->options_);
  return set;
}

Rules RuleSet::Lift(const Rules& rules, std::vector<bool> lifted) {
  return {rules.size(), false,
          *Create(rules.size(), rules.options(), std::move(lifted))};
}

void RuleSet::LayOutBoard() {
  const int size = model_.size();
  const int height = options_.box_rows;
  const int width = options_.box_columns;
  const bool is_jigsaw = !options_.regions.empty();
  board_ = {.size = size,
            .box_rows = height,
            .box_columns = width,
            .has_regions = is_jigsaw ||
                           (height > 1 && width > 1 &&
                            std::ranges::count(rules_, Rule{"no_boxes"}) == 0),
            .instances = &instances_};
  board_.regions.resize(size);
  std::map<std::string, int> numbers;
  for (Cell cell = 0; cell < size * size; ++cell) {
    const int region =
        is_jigsaw ? numbers.emplace(options_.regions[cell], numbers.size())
                        .first->second
                  : cell / size / height * height + cell % size / width;
    board_.region_of.push_back(region);
    board_.regions[region].push_back(cell);
  }
}

absl::Status RuleSet::Instantiate() {
  for (const Rule& rule : rules_) {
    const RuleType* const type = FindRuleType(rule.type);
    const bool follows = !instances_.empty() && instances_.back().type == type;
    Instance instance{type, &board_,
                      follows ? instances_.back().number + 1 : 1};
    if (absl::Status status = ResolveRule(rule, instance); !status.ok())
      return status;
    instances_.push_back(std::move(instance));
  }
  return absl::OkStatus();
}

absl::Status RuleSet::Lower() {
  const int size = model_.size();
  for (const House::Kind kind : {House::Kind::kRow, House::Kind::kColumn}) {
    for (int line = 0; line < size; ++line) {
      House house{kind, line + 1};
      for (int i = 0; i < size; ++i)
        house.cells.push_back(kind == House::Kind::kRow ? line * size + i
                                                        : i * size + line);
      model_.AddHouse(std::move(house));
    }
  }
  // Without boxes, the rows stand in for them, so that every grid has three
  // kinds of house.
  const bool has_own =
      board_.has_regions || board_.box_rows == 1 || board_.box_columns == 1;
  for (int i = 0; i < size; ++i) {
    model_.AddHouse(
        {options_.regions.empty() ? House::Kind::kBox : House::Kind::kRegion,
         i + 1, has_own ? board_.regions[i] : model_.houses()[i].cells});
  }
  for (size_t i = 0; i < instances_.size(); ++i) {
    if (!lifted_[i]) instances_[i].type->Lower(instances_[i], model_);
    if (model_.bulk() > kMostBulk)
      return absl::InvalidArgumentError(
          absl::StrCat("with ", NameOf(instances_[i]),
                       ", the rules are too large to model"));
  }
  model_.Finish();
  return absl::OkStatus();
}

bool RuleSet::Holds(const Grid& grid) const {
  for (int house = 0; house < 3 * board_.size; ++house) {
    if (!AllDiffer(model_.houses()[house].cells, grid)) return false;
  }
  for (size_t i = 0; i < instances_.size(); ++i) {
    if (!lifted_[i] && !instances_[i].type->Holds(instances_[i], grid))
      return false;
  }
  return true;
}

}  // namespace gavotte::sudoku::internal
