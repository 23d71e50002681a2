#include "tools/cli/commands.h"

#include <string>

#include "dlx/base/isa.h"
#include "dlx/engine.h"

namespace gavotte::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  gavotte check puzzles.json            a line for each bad puzzle
  gavotte data/medium.board             the same as: gavotte solve data/medium.board
  gavotte solve set.json -o out.jsonl   solutions and verdicts as JSON Lines
  gavotte check --help                  a command's options

Exit codes: 0 all is well, 1 an improper puzzle or other finding,
2 bad usage or input, or a failure to write, 3 undecided.)";

void DeclareAll(Command& root) {
  DeclareCheck(root);
  DeclareSolve(root);
  DeclareCount(root);
  DeclareCandidates(root);
  DeclareRepair(root);
  DeclareDedupe(root);
  DeclareConvert(root);
  DeclareExplain(root);
  DeclareRate(root);
  DeclareGenerate(root);
  DeclarePrint(root);
  DeclareCover(root);
  DeclareTile(root);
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
                 " Clp)",
      .fallback = "solve",
      .declare = DeclareAll};
}

}  // namespace gavotte::cli
