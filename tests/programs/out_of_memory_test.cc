// Makes allocations fail at many points, on every thread. It replaces `operator
// new`, so it is a program of its own.

#include <gmp.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <new>

#include "absl/strings/str_replace.h"
#include "dlx/diagram.h"
#include "dlx/formats.h"
#include "dlx/search.h"
#include "dlx/solver.h"
#include "dlx/symmetry.h"
#include "gtest/gtest.h"
#include "sudoku/batch.h"
#include "sudoku/candidates.h"
#include "sudoku/generate.h"
#include "sudoku/repair.h"
#include "tests/support/cover_oracle.h"
#include "tests/support/sudoku_oracle.h"
#include "tools/c/gavotte.h"

namespace {
// Once they are used up, every allocation fails.
std::atomic<int64_t> allocations_left = INT64_MAX;
}  // namespace

// Out of line, or GCC would take the pairing with `free` for a mistake.
__attribute__((noinline)) void* operator new(size_t size) {
  if (allocations_left-- <= 0) throw std::bad_alloc();
  return std::malloc(size);
}
__attribute__((noinline)) void operator delete(void* memory) noexcept {
  std::free(memory);
}
__attribute__((noinline)) void operator delete(void* memory,
                                               size_t /*size*/) noexcept {
  std::free(memory);
}

namespace gavotte {
namespace {

// `work` returns its status, and sets whether its answer is right.
void FailAtManyPoints(const std::function<absl::Status(bool& right)>& work) {
  for (int64_t allowed = 0;; allowed += 1 + allowed / 24) {
    bool right = false;
    allocations_left = allowed;
    const absl::Status status = work(right);
    const bool failed = allocations_left.exchange(INT64_MAX) < 0;
    ASSERT_TRUE(status.ok() ? right
                            : failed && status.message() == "out of memory")
        << allowed << " " << status;
    if (failed) continue;
    EXPECT_GT(allowed, 0);
    return;
  }
}

template <typename Ask, typename IsRight>
void Try(Ask ask, IsRight is_right) {
  FailAtManyPoints([&](bool& right) {
    const auto result = ask();
    right = result.ok() && is_right(*result);
    return result.status();
  });
}

TEST(OutOfMemory, ExactCover) {
  const dlx::Problem queens = test::Queens(10);
  const dlx::Problem dominoes = test::Dominoes(18, 18, 100);
  const std::string text = *dlx::FormatProblem(queens);
  const dlx::SearchOptions threads = {.threads = 3, .memo_bytes = 0};
  const dlx::SearchOptions no_corner = {.forbidden = {0, 1}};
  const std::function<bool(const dlx::Solution&)> visit =
      [](const dlx::Solution&) { return true; };
  const auto all = [](const auto& result) { return result.solutions == 724; };
  const int64_t least = dlx::FindCheapest(dominoes)->solutions[0].cost;
  Try([&] { return dlx::ParseProblem(text); },
      [](const dlx::Problem& problem) { return problem.num_options() == 100; });
  Try([&] { return dlx::CountSolutions(queens); }, all);
  Try([&] { return dlx::CountSolutions(queens, threads); }, all);
  Try([&] { return dlx::ForEachSolution(queens, visit, threads); }, all);
  Try([&] { return dlx::CountMarginals(queens); }, all);
  if (dlx::CanFindSymmetries())
    Try([&] { return dlx::CountDistinct(queens); },
        [](const auto& result) { return result.distinct == 92; });
  Try([&] { return dlx::FindCheapest(dominoes); },
      [&](const auto& result) { return result.solutions.at(0).cost == least; });
  Try([&] { return dlx::FindConflict(dominoes, no_corner); },
      [](const auto& result) { return result.items.size() == 1; });
  for (const dlx::Engine engine :
       {dlx::Engine::kAuto, dlx::Engine::kSat, dlx::Engine::kWeighted}) {
    dlx::Solver solver(queens, engine);
    Try([&] { return solver.FindFirst(); },
        [](const auto& result) { return result.solution.has_value(); });
  }
}

TEST(OutOfMemory, EveryFormOfAProblem) {
  for (
      const char* form :
      {R"({"primary": ["a", {"name": "b", "min": 0}], "options": [["a"], {"name": "B", "items": ["b"], "cost": 2.0}]})",
       R"({"A": [1, 4], "B": [2]})", "[[1, 0], [0, 1]]", ",a,b\nA,1,0\nB,0,1\n",
       "2 3\n1 0 0\n0 1 1\n", "2 2\n4 1 1\n9 2 1 2\n"}) {
    Try([&] { return dlx::ParseProblem(form); },
        [](const dlx::Problem& problem) { return problem.num_options() == 2; });
    const dlx::Problem problem = *dlx::ParseProblem(form);
    for (const dlx::Export to :
         {dlx::Export::kKnuth, dlx::Export::kJson, dlx::Export::kMatrix}) {
      const std::string expected = *dlx::ExportProblem(problem, to);
      Try([&] { return dlx::ExportProblem(problem, to); },
          [&](const std::string& text) { return text == expected; });
    }
  }
}

// GMP aborts if it cannot allocate, so it must hold only the results.
TEST(OutOfMemory, GmpHoldsFewNumbers) {
  static int held = 0;
  static int most = 0;
  mp_set_memory_functions(
      [](size_t size) {
        most = std::max(most, ++held);
        return std::malloc(size);
      },
      nullptr,
      [](void* memory, size_t /*size*/) {
        --held;
        std::free(memory);
      });
  const dlx::Problem strip = test::Dominoes(4, 150);
  const dlx::SearchOptions options = {.threads = 1};
  const mpz_class count = dlx::CountSolutions(strip, options)->solutions;
  EXPECT_GT(mpz_sizeinbase(count.get_mpz_t(), 2), 192);
  const auto is_right = [&](const auto& result) {
    return result.solutions == count;
  };
  Try([&] { return dlx::CountSolutions(strip, options); }, is_right);
  Try([&] { return dlx::BuildDiagram(strip, options); },
      [&](const auto& result) { return result.diagram->count() == count; });
  EXPECT_LE(most, 8);
  Try([&] { return dlx::CountMarginals(strip, options); }, is_right);
  EXPECT_LE(most, 8 + strip.num_options());
  mp_set_memory_functions(nullptr, nullptr, nullptr);
}

TEST(OutOfMemory, Sudoku) {
  const sudoku::Puzzle proper = *sudoku::ParsePuzzle(test::kPuzzle);
  const sudoku::Puzzle open = *sudoku::ParsePuzzle("1.....2..3......");
  const std::function<bool(std::span<const sudoku::Generated>)> take =
      [](auto /*made*/) { return true; };
  const sudoku::Recipe killers = {.variant = sudoku::Variant::kKiller};
  Try([&] { return sudoku::Rate(proper); },
      [](const auto& result) { return result.rating > 0; });
  Try([&] { return sudoku::Diagnose(open); },
      [](const auto& result) {
        return result.proved && !result.fixes.empty();
      });
  Try([&] { return sudoku::FindCandidates(open); },
      [](const auto& result) { return result.digits.size() == 16; });
  Try(
      [&] {
        return sudoku::Generate(killers, {.count = 2, .threads = 2}, take);
      },
      [](dlx::Stop stop) { return stop == dlx::Stop::kLimit; });
  sudoku::Checker checker;
  FailAtManyPoints([&](bool& right) {
    const sudoku::CheckResult result = checker.Check(open);
    right = result.verdict == sudoku::Verdict::kMultiple;
    return result.status;
  });
}

// No record may be taken for malformed, or go missing, for want of memory.
TEST(OutOfMemory, ABatchThrowsInEveryFormat) {
  const absl::Status out_of_memory =
      absl::ResourceExhaustedError("out of memory");
  for (
      const char* form :
      {"$P\n$P", "id,puzzle\na,$P\nb,$P",
       R"([{"puzzle": "$P", "rules": {"cages": [{"sum": 15, "cells": ["r1c1", "r1c2"]}]}}, {"puzzle": "$P"}])",
       R"(<all><game data="$P"/><game data="$P"/></all>)",
       "- puzzle: \"$P\"\n- puzzle: \"$P\"\n"}) {
    const std::string text = absl::StrReplaceAll(form, {{"$P", test::kPuzzle}});
    FailAtManyPoints([&](bool& right) {
      try {
        int unique = 0;
        sudoku::Reader reader({sudoku::Input::Text(text)});
        ExamineAll(reader, {.threads = 3}, [&](const sudoku::Report& report) {
          unique += report.result.verdict == sudoku::Verdict::kUnique ? 1 : 0;
          return true;
        });
        right = unique == 2;
        return absl::OkStatus();
      } catch (const std::bad_alloc&) {
        return absl::Status(out_of_memory);
      }
    });
  }
}

#ifdef GAVOTTE_HAS_C
TEST(OutOfMemory, TheCInterfaceAlwaysResponds) {
  const absl::Status out_of_memory =
      absl::ResourceExhaustedError("out of memory");
  for (
      const auto& [request, answer] :
      {std::pair(
           R"({"command": "repair", "input": [{"puzzle": "1.....2..3......"}], "fields": ["proved"]})",
           R"("records":[{"proved":true}])"),
       {R"({"command": "cover count", "input": {"A": [1], "B": [1]}})",
        R"({"count": "2"})"},
       {R"({"command": "tile", "input": "region 2x3\npieces dominoes any"})",
        R"("distinct": "2")"},
       {R"({"command": "check", "only": ["proper"]})",
        "there is no verdict"}}) {
    FailAtManyPoints([&](bool& right) {
      const char* const response = gavotte_serve(request, nullptr, nullptr);
      right = std::strstr(response, answer) != nullptr;
      const bool says_so =
          std::strstr(response, R"("status":"error")") != nullptr &&
          std::strstr(response, "out of memory") != nullptr;
      gavotte_free(response);
      return says_so ? out_of_memory : absl::OkStatus();
    });
  }
}
#endif

}  // namespace
}  // namespace gavotte
