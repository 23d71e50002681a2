// Four weeks of a hospital ward's rota. It writes the problem to standard
// output, for `gavotte cover`, and its least cost to standard error.

#include <array>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include "dlx/formats.h"
#include "dlx/problem.h"
#include "dlx/search.h"

namespace dlx = gavotte::dlx;

int main() {
  constexpr int kNurses = 24;
  constexpr int kDays = 28;
  const std::array<std::string, 3> shifts = {"early", "late", "night"};
  constexpr std::array kDemand = {6, 5, 3};
  constexpr int kEarly = 0;
  constexpr int kNight = 2;

  dlx::ProblemBuilder builder;
  std::vector<dlx::Item> staffed;
  for (int day = 1; day <= kDays; ++day) {
    for (int shift = 0; shift < 3; ++shift)
      staffed.push_back(builder.AddPrimary(shifts[shift] + std::to_string(day),
                                           {kDemand[shift], kDemand[shift]}));
  }
  // Stands in for the nurses' wishes: 1 for a welcome shift, 9 for a dreaded
  // one.
  std::minstd_rand wishes(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
  for (int number = 1; number <= kNurses; ++number) {
    const std::string nurse = "nurse" + std::to_string(number);
    const dlx::Item load = builder.AddPrimary(nurse, {15, 18});
    const dlx::Item nights = builder.AddPrimary(nurse + "_nights", {2, 5});
    dlx::Item rest = builder.AddSecondary(nurse + "_rest0");
    const auto named = [&](const char* part, int count) {
      return nurse + part + std::to_string(count);
    };
    dlx::Item week = {};
    for (int day = 0; day < kDays; ++day) {
      if (day % 7 == 0)
        week = builder.AddPrimary(named("_week", day / 7 + 1), {0, 5});
      const dlx::Item one_shift = builder.AddSecondary(named("_day", day + 1));
      // A night and the next early shift share an item, so nobody works both.
      const dlx::Item next_rest = builder.AddSecondary(named("_rest", day + 1));
      for (int shift = 0; shift < 3; ++shift) {
        std::vector<dlx::Entry> entries = {staffed[3 * day + shift], load, week,
                                           one_shift};
        if (shift == kEarly) entries.emplace_back(rest);
        if (shift == kNight) entries.insert(entries.end(), {next_rest, nights});
        builder.AddOption(entries, 1 + static_cast<int>(wishes() % 9));
      }
      rest = next_rest;
    }
  }

  const dlx::Problem problem = builder.Build().value();
  std::cout << dlx::FormatProblem(problem).value();
  const dlx::CheapestResult best =
      dlx::FindCheapest(problem, 1, {.limits = {.timeout = absl::Seconds(10)}})
          .value();
  if (dlx::IsUndecided(best.stop)) {
    std::cerr << "no rota costs less than " << best.lower_bound.value() << '\n';
  } else {
    std::cerr << "least cost " << best.solutions.at(0).cost << '\n';
  }
}
