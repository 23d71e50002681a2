#include "tools/cli/commands.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "dlx/base/isa.h"
#include "dlx/engine.h"
#include "dlx/symmetry.h"
#include "tools/cli/task_command.h"

namespace gavotte::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  gavotte check puzzles.json            a line for each bad puzzle
  gavotte data/medium.board             the same as: gavotte solve data/medium.board
  gavotte solve set.json -o out.jsonl   solutions and verdicts as JSON Lines
  gavotte check --help                  a command's options

Exit codes: 0 all is well, 1 an improper puzzle or other finding,
2 bad usage or input, or a failure to write, 3 undecided.)";

constexpr const char* kCoverAbout =
    "Solve any exact-cover problem, with colours, multiplicities and costs";
constexpr const char* kCoverExamples =
    R"(The problem is in Knuth's text form, in JSON, a 0/1 matrix, or from the OR-Library.

Examples:
  gavotte cover count data/rota.dlx
  gavotte cover best --help)";

// clang-format off
constexpr std::pair<std::string_view, const char*> kExamplesOfTasks[] = {
    {"check", R"(
  gavotte check puzzles.json
  gavotte check puzzles.txt --only multiple,unsolvable --format jsonl
  gavotte check book.json --output report.csv --fields id,verdict,reason)"},
    {"solve", R"(
  gavotte solve data/medium.board --show-puzzle
  gavotte solve puzzles.json --output solved.json
  gavotte solve --first --format line < puzzles.txt)"},
    {"count", R"(
  gavotte count data/faults.json
  echo ................ | gavotte count --limit 0)"},
    {"candidates", R"(
  gavotte candidates data/variants.json
  gavotte candidates draft.json --output draft.html)"},
    {"repair", R"(
  gavotte repair data/faults.json
  gavotte repair puzzles.json --apply --output mended.json)"},
    {"dedupe", R"(
  gavotte dedupe puzzles.json --drop --output distinct.json
  gavotte dedupe test.csv --against train.csv)"},
    {"convert", R"(
  gavotte convert data/sample.json --format csv
  gavotte convert data/variants.json --format fpuzzles
  gavotte convert data/evil.board --to dlx | gavotte cover count)"},
    {"explain", R"(
  gavotte explain data/evil.board --candidates
  gavotte explain data/medium.board --next)"},
    {"rate", R"(
  gavotte rate data/sample.json
  gavotte rate puzzles.txt --format csv --fields puzzle,rating,grade
  gavotte rate puzzles.json --sort --rating 3-5 --output chosen.json)"},
    {"generate", R"(
  gavotte generate --count 10 --grade hard --symmetry rotate180 --seed 1
  gavotte generate --technique x-wing --rules '{"diagonals": true}' --format jsonl
  gavotte generate --pattern data/medium.board
  gavotte generate --variant killer --count 4 --output killers.json)"},
    {"print", R"(
  gavotte print data/variants.json --output sheet.svg
  gavotte print data/sample.json --title "Winter puzzles" --page 6x9in --black-ink --output book.html)"},
    {"cover count", R"(
  gavotte cover count data/rota.dlx --distinct
  gavotte cover count data/rota.dlx --shard 1/4)"},
    {"cover solve", R"(
  gavotte cover solve data/rota.dlx --all --format jsonl)"},
    {"cover best", R"(
  gavotte cover best data/rota.dlx --top 3)"},
    {"cover why", R"(
  gavotte cover why data/rota.dlx --forbid 0,1)"},
    {"cover marginals", R"(
  gavotte cover marginals data/rota.dlx --force 1)"},
    {"cover sample", R"(
  gavotte cover sample data/rota.dlx --count 3 --seed 7)"},
    {"cover estimate", R"(
  gavotte cover estimate data/rota.dlx --probes 100)"},
    {"cover verify", R"(
  gavotte cover verify data/rota.dlx --options 1,3,4)"},
    {"cover convert", R"(
  gavotte cover convert data/rota.dlx --to lp)"},
    {"tile", R"(
  gavotte tile data/soma.tile
  printf 'region 3x20\npieces pentominoes\n' | gavotte tile --show 2 --output packings.svg
  printf 'lattice triangular\nregion 6x6\npieces hexiamonds\n' | gavotte tile
  gavotte tile data/soma.tile --to dlx --output soma.dlx)"},
};
// clang-format on

std::string ExamplesOf(const service::Task& task) {
  for (const auto& [name, examples] : kExamplesOfTasks) {
    if (name == task.name) return std::string("Examples:") + examples;
  }
  return "";
}

void DeclareAll(Command& root) {
  constexpr std::string_view kCover = "cover ";
  std::optional<Command> cover;
  for (const service::Task& task : service::ListTasks()) {
    const bool is_cover = task.name.starts_with(kCover);
    if (is_cover && !cover)
      cover = root.AddCommand("cover", kCoverAbout, kCoverExamples);
    Command command =
        (is_cover ? *cover : root)
            .AddCommand(task.name.substr(is_cover ? kCover.size() : 0),
                        task.about, ExamplesOf(task));
    command.WhenNeeded([&task](Command& it) { DeclareTask(task, it); });
  }
}

}  // namespace

Program WholeProgram() {
  return {
      .about = "Checks and solves Sudoku puzzles, and any exact-cover problem.",
      .footer = kExamples,
      .version = "gavotte " GAVOTTE_VERSION " (" +
                 std::string(IsaName(base::ActiveIsa())) +
                 (dlx::HasSatEngine() ? ", with" : ", without") + " CaDiCaL" +
                 (dlx::HasLinearRelaxation() ? ", with" : ", without") +
                 " Clp" + (dlx::CanFindSymmetries() ? ", with" : ", without") +
                 " nauty)",
      .fallback = "solve",
      .declare = DeclareAll};
}

}  // namespace gavotte::cli
