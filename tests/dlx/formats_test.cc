#include "dlx/formats.h"

#include <set>
#include <string>
#include <tuple>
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
        "c1,c2,\n1,0,x\n0,1,y\n1,1,\n",
        "```csv\r\n1,0\r\n0,1\r\n1,1\r\n```\r\n",
        "// A comment\n[[1, 0], [0.0, true], [1, 1]]",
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

// Everything that a form must keep, whatever the order of the items.
std::multiset<std::string> Facts(const Problem& problem, bool option_names) {
  std::multiset<std::string> facts;
  const auto add = [&](const auto&... parts) {
    facts.insert(testing::PrintToString(std::tuple(parts...)));
  };
  for (int32_t index = 0; index < problem.num_items(); ++index) {
    const Item item{index};
    add(problem.name(item), problem.is_primary(item),
        problem.multiplicity(item).least, problem.multiplicity(item).most);
  }
  for (OptionId option = 0; option < problem.num_options(); ++option) {
    add(option, problem.cost(option),
        option_names ? problem.option_name(option) : "");
    for (const auto [item, colour] : problem.entries(option))
      add(option, problem.name(item), problem.name(colour));
  }
  return facts;
}

Problem WithAwkwardNames(test::Random& random) {
  constexpr const char* kPieces[] = {
      "0", "1", "2",  "3",  "1.0",  "true", "cost", "a",
      "b", "é", ",",  ";",  "\"",   "'",    "=",    "-",
      "@", "#", "# ", "//", "sep=", "[",    "]",    "{",
      "}", " ", "\t", "\n", "|",    ":",    "\\",   "\xEF\xBB\xBF"};
  // Half of the problems keep to numbers, which most resemble the other forms.
  const int choices = random.OneIn(2) ? 4 : std::size(kPieces);
  const auto name = [&] {
    std::string text = kPieces[random.Below(choices)];
    while (random.OneIn(3)) text += kPieces[random.Below(choices)];
    return text;
  };
  ProblemBuilder builder;
  std::vector<Item> items;
  std::set<Item> secondary;
  for (int left = 1 + random.Below(4); left > 0; --left) {
    const std::string text = name();
    if (builder.FindItem(text)) continue;
    const bool primary = items.empty() || !random.OneIn(5);
    items.push_back(primary ? builder.AddPrimary(text, random.OneIn(6)
                                                           ? Multiplicity{0, 2}
                                                           : Multiplicity())
                            : builder.AddSecondary(text));
    if (!primary) secondary.insert(items.back());
  }
  const bool named = random.OneIn(3);
  for (int left = random.Below(5); left > 0; --left) {
    random.Shuffle(items);
    std::vector<Entry> entries(
        items.begin(), items.begin() + 1 + random.Below(std::ssize(items)));
    for (Entry& entry : entries) {
      if (secondary.contains(entry.item) && random.OneIn(4))
        entry.colour = builder.AddColour(name());
    }
    const int64_t cost = random.OneIn(8) ? -3 : 0;
    builder.AddOption(entries, cost, named && !random.OneIn(4) ? name() : "");
  }
  return builder.Build().value();
}

TEST(Formats, ReadBackAwkwardNamesOrRefuseThem) {
  constexpr int kProblems = 3000;
  for (const Export form : {Export::kKnuth, Export::kJson, Export::kMatrix}) {
    int refused = 0;
    int ambiguous = 0;
    for (int seed = 0; seed < kProblems; ++seed) {
      test::Random random(seed);
      const Problem problem = WithAwkwardNames(random);
      const absl::StatusOr<std::string> text = ExportProblem(problem, form);
      if (!text.ok()) {
        const std::string message(text.status().message());
        ASSERT_THAT(message, testing::HasSubstr("cannot hold"));
        ++refused;
        ambiguous += message.find("read back") != message.npos ? 1 : 0;
        continue;
      }
      const absl::StatusOr<Problem> again = ParseProblem(*text);
      ASSERT_TRUE(again.ok()) << *text << again.status();
      ASSERT_EQ(Facts(*again, true), Facts(problem, form != Export::kKnuth))
          << *text;
    }
    EXPECT_LE(refused, form == Export::kJson ? 0 : kProblems / 2);
    EXPECT_LE(ambiguous, form == Export::kMatrix ? kProblems / 40 : 0);
  }
}

TEST(Formats, DoNotReadTheModelsForOtherSolvers) {
  for (const Export form : {Export::kLp, Export::kCnf})
    EXPECT_FALSE(ParseProblem(*ExportProblem(test::Queens(4), form)).ok());
}

TEST(Formats, GuardFormulasInAMatrix) {
  const Problem problem = *ParseProblem(R"({"-x": ["@A1"], "B": ["=1+1"]})");
  EXPECT_EQ(*ExportProblem(problem, Export::kMatrix),
            ",'@A1,'=1+1\n'-x,1,0\nB,0,1\n");
}

TEST(Formats, KeepTheNamesOfOptions) {
  for (
      const char* text :
      {R"({"1,5": ["a"], "": ["b"], "Z": ["a", "b"]})",
       ";a;b\n1,5;1,0;0\n;0;1\nZ;1;1\n", "a,b,\n1,0,\"1,5\"\n0,1,\n1,1,Z\n",
       R"({"primary": ["a", "b"], "options": [{"name": "1,5", "items": ["a"]}, ["b"], {"name": "Z", "items": ["a", "b"]}]})"}) {
    const Problem problem = ParseProblem(text).value();
    EXPECT_THAT((std::vector{problem.option_name(0), problem.option_name(1),
                             problem.option_name(2)}),
                testing::ElementsAre("1,5", "", "Z"))
        << text;
  }
  EXPECT_FALSE(ParseProblem("a,b\n1,1\n")->has_option_names());
}

TEST(Formats, ReadALineOfSizesOnlyWhereItFits) {
  const char* const matrix = "a 0/1 matrix under a line of sizes";
  const char* const knuth = "Knuth's form under a line of sizes";
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"2 3\n1 0 1\n0 1 0\n", matrix, "c1 c2 c3\nc1 c3\nc2\n"},
      {"# Note\n3,2,\r\n1,0,1\r\n0,1,0\r\n", matrix, "c1 c2 c3\nc1 c3\nc2\n"},
      {"2 2\n1 0\n0 1\n", matrix, "c1 c2\nc1\nc2\n"},
      {"2;2\na;b\n1;0\n1;1\n", matrix, "a b\na\na b\n"},
      // The OR-Library's form would have three empty columns here.
      {"2 3\n1 0 0\n0 1 0\n", matrix, "c1 c2 c3\nc1\nc2\n"},
      {"| Note\n3 2\na b | x\na x\nb\n", knuth, "a b | x\na x\nb\n"},
      {"2 1\na b\na b\n", knuth, "a b\na b\n"},
      {"3 2\n1 2 3\n1 2\n3\n", knuth, "1 2 3\n1 2\n3\n"},
      {"1 2\n1\n2\n", "Knuth's form", "1 2\n1\n2\n"},
      {"2 3\n2\n3\n2 3\n", "Knuth's form", "2 3\n2\n3\n2 3\n"},
      {"3 2\n1 2 3\n2\n3 1 2\n", "the OR-Library's form",
       "r1 r2 r3\nr3 r2 |1\nr2 |3\n"}};
  for (const auto& [text, form, meaning] : cases) {
    Layout layout;
    EXPECT_TRUE(ParseProblem(text, Format::kAuto, nullptr, &layout).ok());
    EXPECT_EQ(DescribeLayout(layout), form) << text;
    EXPECT_EQ(Normalised(text), meaning) << text;
  }
  EXPECT_EQ(ParseProblem("2 3\n1 0 0\n0 1 0\n", Format::kOrlib)->num_options(),
            3);
  EXPECT_EQ(ParseProblem("2 3\n1,0,0\n0,1,0\n", Format::kMatrix)->num_options(),
            2);
}

TEST(Formats, TellAHeaderOfNumbersFromATypingError) {
  for (const char* header :
       {"0,1,2", "1,2,3", "7,1,4", "a,1,b", "1,0,cost", ",1,2"})
    EXPECT_EQ(
        ParseProblem(header + std::string("\n1,1,1\n")).value().num_options(),
        1)
        << header;
  for (const char* row : {"2,1,0", "1,O,0", "1,,11", "1,1,x", "0.0,1.0,0.1"})
    EXPECT_THAT(Normalised(row + std::string("\n1,1,1\n")),
                testing::StartsWith("line 1: column "));
  EXPECT_THAT(Normalised("2,1\n1,1\n"),
              testing::StartsWith("line 1: column 1"));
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
      {"5 3\n1 0 0\n0 1 1\n",
       "line 1: the sizes 5 and 3 do not match the 2 options and 3 items"},
      {"2 4\na b\na\nb\n", "line 1: the sizes 2 and 4 do not match"},
      {"2 3\na b\na\nb\nz\n", "line 5: unknown item 'z'"},
      {"4 3\n1 0 0\n0 1 1\n1 1 0\n0 0 7\n", "line 5: column 3 holds '7'"},
      {R"({"primary": ["a"], "options": [], "options": [["a"]]})",
       "the key 'options' comes twice"},
      {"1,0,\n0,0,1\n", "line 2: column 3 holds a 1, but is empty"},
      {"```\na\nz\n```", "line 3: unknown item"},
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
