#include "dlx/models.h"

#include <string>

#include "dlx/formats.h"
#include "gtest/gtest.h"

namespace gavotte::dlx {
namespace {

Problem TwoItems() { return ParseProblem("a | b\na b |3\na\n").value(); }

TEST(Models, AProgrammeHasTheCallersNamesAndFixedOptions) {
  const ModelOptions options{
      .legend = "Mine.",
      .forced = {0},
      .forbidden = {1},
      .variable = [](OptionId option) { return option == 0 ? "p" : "q"; },
      .bare = true};
  EXPECT_EQ(FormatLp(TwoItems(), options).value(),
            "\\ Mine.\nMinimize\n nothing: 0 p\nSubject To\n + p + q = 1\n"
            " + p <= 1\n p = 1\n q = 0\nBinary\n p\n q\nEnd\n");
}

TEST(Models, ClausesHaveTheCallersLegendAndFixedOptions) {
  EXPECT_EQ(FormatCnf(TwoItems(), {"Mine.", {0}, {1}}).value(),
            "c Mine.\np cnf 2 4\n1 0\n-2 0\n1 2 0\n-1 -2 0\n");
}

TEST(Models, PairwiseClausesNeedNoFurtherVariables) {
  ProblemBuilder builder;
  const Item item = builder.AddPrimary();
  for (int copy = 0; copy < 40; ++copy) builder.AddOption({item});
  const Problem problem = builder.Build().value();
  EXPECT_NE(FormatCnf(problem, {.pairwise = true})->find("p cnf 40 781\n"),
            std::string::npos);
  EXPECT_EQ(FormatCnf(problem)->find("p cnf 40 "), std::string::npos);
}

TEST(Models, RefuseAnUnknownOption) {
  EXPECT_FALSE(FormatLp(TwoItems(), {.forced = {2}}).ok());
  EXPECT_FALSE(FormatCnf(TwoItems(), {.forbidden = {-1}}).ok());
}

}  // namespace
}  // namespace gavotte::dlx
