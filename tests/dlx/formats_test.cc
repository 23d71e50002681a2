#include "dlx/formats.h"

#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"

namespace gavotte::dlx {
namespace {

// The problem in Knuth's form, or the error.
std::string Normalised(const std::string& text) {
  const absl::StatusOr<Problem> problem = ParseProblem(text);
  return problem.ok() ? FormatProblem(*problem).value()
                      : std::string(problem.status().message());
}

TEST(Formats, ReadKnuthsForm) {
  const std::string plain = "a 2|b 0:3|Zoë | x\na x:dark_red |7\nb Zoë |-2\n";
  EXPECT_EQ(Normalised(plain), plain);
  EXPECT_EQ(Normalised("\xEF\xBB\xBF| note\r\n\r\n a\t2:2|b 0:3|Zoë | x\r\n// "
                       "more\r\na |3 x:dark_red |4\rb Zoë |-2"),
            plain);
  for (const char* tricky : {"0,0 0,1\n0,0\n0,1 0,0\n", "0 1\n0 1\n1\n",
                             "1 2\n1 2\n", "{a b}\n{a\n", "a,b\na,b\n"}) {
    EXPECT_EQ(Normalised(tricky), tricky);
  }
}

TEST(Formats, ReadJson) {
  EXPECT_EQ(
      Normalised(
          R"({"version": 1, "primary": ["a", {"name": "b", "min": 0, "max": 2}], "secondary": ["x"],
      "options": [["a", "x:red"], {"items": ["b", {"name": "x", "colour": "blue"}], "cost": 5}]})"),
      "a 0:2|b | x\na x:red\nb x:blue |5\n");
}

TEST(Formats, ReadAMatrix) {
  for (const char* matrix :
       {"1,0,1\n0,1,0\n", "1;0;1\r\n;;\r\n0;1;0", "1 0 1\n0 1 0\n",
        "c1\tc2\tc3\n1\t0\t1\n0\t1\t0\n"}) {
    EXPECT_EQ(Normalised(matrix), "c1 c2 c3\nc1 c3\nc2\n") << matrix;
  }
  EXPECT_EQ(Normalised(",\"a\",2|b,|,x,cost\nfirst,1,0,,1,4\n"),
            "a 2|b | x\na x |4\n");
}

TEST(Formats, ReadWhatOtherToolsWrite) {
  for (const char* matrix :
       {"1.000e+00 0.000e+00\n0.000e+00 1.000e+00\n1.000e+00 1.000e+00\n",
        "1E+00,0E+00\n0E+00,1E+00\n1E+00,1E+00\n",
        "# a comment\n1 0\n0 1\n1 1\n# the end\n",
        "c1,c2\nTrue,False\nFALSE,TRUE\ntrue,true\n",
        "My problem\n\nc1;c2\n1,0;0,0\n0,0;1,0\n1,0;1,0\n",
        "My problem,,\n,c1,c2\n0,1.0,\n1,,1.0\n2,1.0,1.0\n",
        "[[1, 0], [0.0, true], [1, 1]]",
        R"({"Z": ["c1"], "A": ["c2"], "M": ["c1", "c2"]})",
        R"([["c1"], ["c2"], ["c1", "c2"]])"}) {
    EXPECT_EQ(Normalised(matrix), "c1 c2\nc1\nc2\nc1 c2\n") << matrix;
  }
  EXPECT_EQ(Normalised(",0,1\n0,1,0\n1,0,1\n"), "0 1\n0\n1\n");
  EXPECT_EQ(Normalised(R"({"A": [1.0, 2.5], "B": [1]})"), "1 2.5\n1 2.5\n1\n");
  EXPECT_EQ(Normalised("a,cost\n1.0,3.0\n"), "a\na |3\n");
  EXPECT_EQ(Normalised(":2|a b |c\na c\n"), "0:2|a b | c\na c\n");
  EXPECT_EQ(Normalised(" 2 2\n 4 1 1\n 9 2\n 1 2\n"),
            "r1 r2\nr1 |4\nr1 r2 |9\n");
}

TEST(Formats, ReadBackWhatTheyWrite) {
  for (int seed = 0; seed < 64; ++seed) {
    test::Random random(seed);
    const Problem problem =
        test::RandomProblem(random, test::ShapeWithFeatures(seed % 16));
    const std::vector<Solution> solutions = test::BruteForce(problem);
    for (const Export form : {Export::kKnuth, Export::kJson, Export::kMatrix}) {
      const absl::StatusOr<std::string> text = ExportProblem(problem, form);
      ASSERT_TRUE(text.ok() || form != Export::kJson);
      if (!text.ok()) continue;
      const absl::StatusOr<Problem> again = ParseProblem(*text);
      ASSERT_TRUE(again.ok()) << *text << again.status();
      EXPECT_EQ(test::BruteForce(*again), solutions) << *text;
      EXPECT_EQ(ExportProblem(*again, form), text);
    }
  }
}

TEST(Formats, GiveThePlaceAndCauseOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"a\n\na z\n", "line 3: unknown item 'z'"},
      {"a\na a\n", "line 2: option 0 has item 'a' twice"},
      {"a\na:red\n", "line 2: option 0 gives a colour to the primary item 'a'"},
      {"3:2|a\n", "line 1: item 'a' has the bounds 3:2"},
      {"a a\n", "line 1: item 'a' is declared twice"},
      {"a | 2|x\n", "line 1: the secondary item '2|x' cannot have bounds"},
      {"a\na |99999999999999999999\n",
       "line 2: the cost '99999999999999999999'"},
      {"| only a comment\n", "no items found"},
      {"1,0\n1,2\n", "line 2: column 2 holds '2'"},
      {"1,0\n1,0\n1\n", "line 3: the row has 1 cell, not 2"},
      {R"({"primary": ["a"], "options": [["b"]]})",
       "options/0: unknown item 'b'"},
      {R"({"primary": ["a"], "weights": []})", "unknown key 'weights'"},
      {"a,b,cost\n1,1,\n", "line 2: the cost is empty"},
      {"a,b,cost\n1,1,2.5\n", "line 2: the cost '2.5'"},
      {"[[1, 0], [1, 2]]", "row 2: column 2 holds '2'"},
      {R"({"A": [1], "A": [2]})", "set 'A': two sets have this name"},
      {"2 2\n4 1 1\n9 2 1 3\n", "line 3: a row must be from 1 to 2, not '3'"},
      {"2 2\n4 1 1\n", "line 2: the file ends before a column's cost"},
      {R"({"version": 2})", "only version 1"},
      {"{\"primary\":\n[", "parse error at line 2"}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT(Normalised(text), testing::StartsWith(message));
}

TEST(Formats, WarnOfAnOptionWithoutAPrimaryItem) {
  std::vector<std::string> warnings;
  EXPECT_EQ(
      ParseProblem("a | x\nx\na\n", Format::kAuto, &warnings)->num_options(),
      2);
  EXPECT_THAT(warnings, testing::ElementsAre(testing::StartsWith(
                            "line 2: option 0 has no primary item")));
}

}  // namespace
}  // namespace gavotte::dlx
