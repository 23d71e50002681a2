#include "dlx/statistics.h"

#include <algorithm>

namespace gavotte::dlx {

MethodStatistics Statistics::Of(std::string_view name) const {
  for (const MethodStatistics& method : methods()) {
    if (method.name == name) return method;
  }
  return {};
}

uint64_t Statistics::nodes() const {
  uint64_t nodes = 0;
  for (const MethodStatistics& method : methods()) nodes += method.nodes;
  return nodes;
}

std::string_view Statistics::answered_by() const {
  MethodStatistics best;
  for (const MethodStatistics& method : methods()) {
    if (method.answers > best.answers) best = method;
  }
  return best.name;
}

void Statistics::Add(const MethodStatistics& more) {
  MethodStatistics& sum = EntryFor(more.name);
  sum.turns += more.turns;
  sum.nodes += more.nodes;
  sum.answers += more.answers;
}

void Statistics::Add(const Statistics& more) {
  for (const MethodStatistics& method : more.methods()) Add(method);
}

void Statistics::ForgetAnswers() {
  only_.answers = 0;
  for (MethodStatistics& method : several_) method.answers = 0;
}

MethodStatistics& Statistics::EntryFor(std::string_view name) {
  if (several_.empty()) {
    if (only_.name.empty()) only_ = {name};
    if (only_.name == name) return only_;
    several_.push_back(only_);
  }
  const auto found = std::ranges::find(several_, name, &MethodStatistics::name);
  return found != several_.end()
             ? *found
             : several_.emplace_back(MethodStatistics{name});
}

}  // namespace gavotte::dlx
