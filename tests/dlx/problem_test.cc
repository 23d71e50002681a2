#include "dlx/problem.h"

#include <functional>
#include <string>

#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace gavotte::dlx {
namespace {

using testing::HasSubstr;

// The mistake that `edit` makes, given primary item a and secondary item x.
std::string MistakeOf(
    const std::function<void(ProblemBuilder&, Item, Item)>& edit) {
  ProblemBuilder builder;
  const Item a = builder.AddPrimary("a");
  const Item x = builder.AddSecondary("x");
  edit(builder, a, x);
  return std::string(builder.Build().status().message());
}

TEST(ProblemBuilder, KeepsWhatWasAdded) {
  ProblemBuilder builder;
  const Item x = builder.AddSecondary("x");
  const Item a = builder.AddPrimary("", {1, 3});
  const Colour red = builder.AddColour("red");
  EXPECT_EQ(builder.AddColour("red"), red);
  EXPECT_EQ(builder.FindItem("x"), x);
  EXPECT_EQ(builder.AddOption({a, {x, red}}, -7), 0);
  const Problem problem = builder.Build().value();
  EXPECT_EQ(problem.name(a), "#1");
  EXPECT_FALSE(problem.is_primary(x));
  EXPECT_EQ(problem.multiplicity(a).most, 3);
  EXPECT_EQ(problem.name(problem.entries(0)[1].colour), "red");
  EXPECT_EQ(problem.cost(0), -7);
  EXPECT_EQ(builder.Build()->num_items(), 0);
}

TEST(ProblemBuilder, NamesEachMistake) {
  EXPECT_THAT(MistakeOf([](auto& b, Item, Item) { b.AddSecondary("a"); }),
              HasSubstr("'a' is declared twice"));
  EXPECT_THAT(MistakeOf([](auto& b, Item, Item) { b.AddPrimary("c", {3, 2}); }),
              HasSubstr("3:2"));
  EXPECT_THAT(MistakeOf([](auto& b, Item a, Item) { b.AddOption({a, a}); }),
              HasSubstr("'a' twice"));
  EXPECT_THAT(MistakeOf([](auto& b, Item, Item) { b.AddOption({Item{2}}); }),
              HasSubstr("unknown item"));
  EXPECT_THAT(MistakeOf([](auto& b, Item a, Item) {
                b.AddOption({{a, b.AddColour("r")}});
              }),
              HasSubstr("primary item 'a'"));
  EXPECT_THAT(MistakeOf([](auto& b, Item a, Item x) {
                b.AddOption({a, {x, Colour{5}}});
              }),
              HasSubstr("unknown colour"));
  EXPECT_THAT(MistakeOf([](auto& b, Item a, Item) {
                b.AddOption({a}, int64_t{1} << 62);
                b.AddOption({a}, -1);
              }),
              HasSubstr("option 1 has a cost that overflows"));
}

}  // namespace
}  // namespace gavotte::dlx
