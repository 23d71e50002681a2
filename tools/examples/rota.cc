// A staff rota that uses multiplicities, colours and costs together.

#include <iostream>
#include <string>
#include <vector>

#include "dlx/formats.h"
#include "dlx/problem.h"
#include "dlx/search.h"

namespace dlx = gavotte::dlx;

int main() {
  const std::vector<std::string> days = {"mon", "tue", "wed", "thu"};
  const std::vector<std::string> roles = {"cook", "host", "porter"};
  const std::vector<std::string> sites = {"north", "south"};
  // What each role costs on each day at each site.
  constexpr int kCosts[3][4][2] = {{{3, 5}, {4, 1}, {6, 6}, {2, 7}},
                                   {{5, 2}, {3, 3}, {1, 4}, {6, 5}},
                                   {{2, 2}, {7, 4}, {3, 1}, {4, 8}}};

  dlx::ProblemBuilder builder;
  std::vector<dlx::Item> staffed, site_of_day;
  for (const std::string& day : days) {
    staffed.push_back(builder.AddPrimary(day, {2, 2}));  // Two work each day,
    site_of_day.push_back(builder.AddSecondary(day + "_site"));  // at one site.
  }
  for (size_t role = 0; role < roles.size(); ++role) {
    const dlx::Item shifts = builder.AddPrimary(roles[role], {2, 3});
    for (size_t day = 0; day < days.size(); ++day) {
      const dlx::Item once_a_day =
          builder.AddSecondary(roles[role] + "_" + days[day]);
      for (size_t site = 0; site < sites.size(); ++site) {
        builder.AddOption({staffed[day],
                           shifts,
                           once_a_day,
                           {site_of_day[day], builder.AddColour(sites[site])}},
                          kCosts[role][day][site]);
      }
    }
  }

  const dlx::Problem problem = builder.Build().value();
  const dlx::CostedSolution best = dlx::FindCheapest(problem)->solutions.at(0);
  for (const dlx::OptionId option : best.options)
    std::cout << dlx::FormatOption(problem, option) << '\n';
  std::cout << "total cost " << best.cost << '\n';
}
