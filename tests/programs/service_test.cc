// The service as a front end sees it, mostly through JSON.

#include "tools/service/service.h"

#include <filesystem>
#include <iterator>
#include <stdexcept>
#include <string>
#include <thread>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "dlx/formats.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tests/support/cover_oracle.h"
#include "tools/cli/flag_names.h"
#include "tools/service/json_request.h"
#include "tools/service/json_response.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Service, GivesRecordsOrText) {
  EXPECT_THAT(
      Respond(
          R"({"fields": ["id", "verdict"], "command": "check", "stats": false, "timeout": null, "input":
                          [{"id": 123456789012345678901234567890, "puzzle": "1.....2..3.....4"},
                           {"id": "a\"]},:\\", "puzzle": "1.....2..3......"}]})"),
      StartsWith(
          R"({"status":"finding","records":[{"id":123456789012345678901234567890,"verdict":"unique"},)"
          R"({"id":"a\"]},:\\","verdict":"multiple"}],"summary":"<input>: read as json)"));
  EXPECT_THAT(
      Respond(
          R"({"command": "count", "input": "................", "rules": {"diagonals": true}, "format": "text"})"),
      StartsWith(R"({"status":"ok","text":"<input>:1: #1: 48 solutions\n")"));
  EXPECT_THAT(
      Respond(
          R"({"command": "cover solve", "input": "a b\na\nb\na b\n", "all": true, "forbid": [2]})"),
      StartsWith(
          R"({"status":"ok","records":[{"options": [0, 1], "cost": 0}])"));
  EXPECT_THAT(Respond(R"({"command": "cover convert", "input": {"A": ["x"]}})"),
              StartsWith(R"({"status":"ok","text":"x\nx\n")"));
  EXPECT_THAT(
      Respond(
          R"({"command": "dedupe", "input": "1.....2..3.....4", "against": ["1.....2..3.....4"], "fields": ["duplicate_in"]})"),
      HasSubstr(R"([{"duplicate_in":"<against>"}])"));
}

TEST(Service, NeverTakesAnInputForAPath) {
  EXPECT_THAT(
      Respond(R"({"command": "check", "input": "-"})"),
      StartsWith(
          R"({"status":"error","records":[],"incomplete":true,"notes":["<input>: no puzzle found"])"));
}

TEST(Service, NamesTheMemberAtFault) {
  for (
      const auto& [request, cause] :
      {std::pair("", "the request is not JSON"),
       {R"({"command": "check",})", "line 1, column 21"},
       {"[]", "must be a JSON object"},
       {"{}", "`command`: must be one of check, solve"},
       {R"({"command": ["check"]})", "`command`: must be one of"},
       {R"({"command": "check"})", "`input` is missing"},
       {R"({"command": "generate", "input": "x"})",
        "`input`: generate has no such option"},
       {R"({"command": "check", "limit": null})",
        "`limit`: check has no such option, only format, fields"},
       {R"({"command": "check", "stats": true, "stats": false})",
        "`stats`: is given twice"},
       {R"({"command": "check", "stats": 1})",
        "`stats`: must be true or false"},
       {R"({"command": "check", "threads": 1.5})",
        "`threads`: must be a whole number"},
       {R"({"command": "check", "timeout": [1]})",
        "`timeout`: must be a string or a number"},
       {R"({"command": "check", "only": "unique"})",
        "`only`: must be a list of names"},
       {R"({"command": "check", "rules": {"magic": ["r1c1"]}})", "`rules`: "},
       {R"({"command": "check", "input": "", "fields": ["id"], "format": "text"})",
        "`fields` needs `format`"},
       {R"({"command": "cover why", "force": [[1]]})",
        "`force`: must be a list of numbers"}}) {
    EXPECT_THAT(Respond(request),
                testing::AllOf(StartsWith(R"({"status":"error","error":")"),
                               HasSubstr(cause)));
  }
  const std::string deep =
      std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(Respond(R"({"command": "check", "rules": )" + deep + "}"),
              HasSubstr("`rules`: "));
}

// 0 on a system that does not list them.
ptrdiff_t CountThreads() {
  std::error_code absent;
  return std::distance(
      std::filesystem::directory_iterator("/proc/self/task", absent), {});
}

// None of these would end by itself.
TEST(Service, CancelsOneLongSearchWithoutAThread) {
  const std::string queens =
      text::JsonString(*dlx::FormatProblem(test::Queens(30)));
  for (const std::string& members :
       {R"("count", "limit": 0, "input": ")" + std::string(81, '.') + '"',
        R"("count", "limit": 0, "rules": {"anti_king": true}, "input": ")" +
            std::string(256, '.') + '"',
        std::string(
            R"("generate", "size": 25, "count": 1000000, "timeout": 1e9)"),
        R"("cover count", "input": )" + queens,
        std::string(
            R"("tile", "input": "region 20x20\npieces pentominoes any")")}) {
    const ptrdiff_t threads = CountThreads();
    int calls = 0;
    const auto on_progress =
        [&, caller = std::this_thread::get_id()](const Progress& /*progress*/) {
          EXPECT_EQ(std::this_thread::get_id(), caller);
          EXPECT_LE(CountThreads(), threads);
          return ++calls < 4;
        };
    EXPECT_THAT(Respond(R"({"command": )" + members + "}",
                        {.on_progress = on_progress}),
                StartsWith(R"({"status":"cancelled")"));
    EXPECT_EQ(calls, 4);
  }
}

TEST(ServiceThreads, ReportProgressAndStopWhenAWriteFails) {
  Request request = *ParseRequest(R"({"command": "check", "threads": 3})");
  std::string puzzles;
  for (int i = 0; i < 50'000; ++i) puzzles += "1.....2..3.....4\n";
  request.input.inputs = {sudoku::Input::Text(puzzles)};
  int writes = 0;
  int calls = 0;
  const Outcome outcome =
      Serve(request,
            {.write = [&](std::string_view /*text*/) { return ++writes < 2; },
             .on_progress =
                 [&](const Progress& /*progress*/) { return ++calls > 0; }});
  EXPECT_EQ(outcome.code, Code::kCancelled);
  EXPECT_EQ(writes, 2);
  EXPECT_GT(calls, 0);
}

TEST(Service, TurnsAnExceptionIntoAnError) {
  const Outcome outcome =
      Serve(*ParseRequest(R"({"command": "generate"})"),
            {.write = [](std::string_view /*text*/) -> bool {
              throw std::range_error("full");
            }});
  EXPECT_EQ(outcome.code, Code::kError);
  EXPECT_EQ(outcome.error.message(), "internal error: full");
}

TEST(Service, RewordsEveryMessage) {
  for (const char* format : {"text", "csv", "json"}) {
    Request request = *ParseRequest(absl::StrCat(
        R"({"command": "check", "input": [{"puzzle": "123"}], "format": ")",
        format, "\"}"));
    request.input.inputs.push_back(sudoku::Input::Text(""));
    std::string result;
    std::string warnings;
    Serve(request,
          {.write =
               [&](std::string_view text) {
                 return !result.append(text).empty();
               },
           .note =
               [&](Note note, std::string_view text) {
                 warnings += note == Note::kWarning ? text : "";
               },
           .reword = [](std::string_view /*message*/) { return "reworded"; }});
    EXPECT_THAT(result, testing::AllOf(HasSubstr("reworded"),
                                       testing::Not(HasSubstr("cells"))));
    EXPECT_EQ(warnings, "reworded");
  }
}

TEST(FlagNames, ReplaceOnlyTheCommandsOwnOptions) {
  for (const auto& [message, worded] :
       {std::pair("it's `puzzle_field`, or `symbols=0123`.",
                  "it's --puzzle-field, or --symbols 0123."),
        {"field 'a b': `ignore_fields=a b,c` waives",
         "field 'a b': --ignore-field 'a b,c' waives"},
        {"`rules={}` or `timeout=0.5`", "--rules '{}' or --timeout 0.5"},
        {"field 'my `rules`' has `seed` and `rules`",
         "field 'my `rules`' has `seed` and --rules"},
        {"one ` alone", "one ` alone"}}) {
    EXPECT_EQ(cli::WithFlags(message, *FindTask("check")), worded);
  }
}

}  // namespace
}  // namespace gavotte::service
