#include <cstdlib>
#include <string>

#include "dlx/engine.h"
#include "dlx/internal/isa.h"
#include "tools/cli/commands.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  gavotte check puzzles.json            a line for each bad puzzle
  gavotte data/medium.board             the same as: gavotte solve data/medium.board
  gavotte solve set.json -o out.jsonl   solutions and verdicts as JSON Lines
  gavotte check --help                  a command's options

Exit codes: 0 all is well, 1 an improper puzzle or other finding,
2 bad usage or input, or a failure to write, 3 undecided.)";

void DeclareAll(Command root) {
  DeclareCheck(root);
  DeclareSolve(root);
  DeclareCount(root);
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

Exit Main(std::vector<std::string> arguments) {
  const char* const cap = std::getenv("GAVOTTE_ISA");
  if (cap != nullptr && *cap != '\0' && !dlx::internal::ParseIsa(cap)) {
    return Fail("GAVOTTE_ISA must be baseline, avx2 or avx512");
  }
  InstallSignalHandlers();
  const std::string version = "gavotte " GAVOTTE_VERSION " (" +
                              std::string(IsaName(dlx::internal::ActiveIsa())) +
                              (dlx::HasSatEngine() ? ", with" : ", without") +
                              " CaDiCaL)";
  return Command::Run(
      "Checks and solves Sudoku puzzles, and any exact-cover problem.",
      kExamples, version, "solve", DeclareAll, std::move(arguments));
}

}  // namespace
}  // namespace gavotte::cli

int main(int argc, char** argv) {
  return static_cast<int>(gavotte::cli::Main({argv + 1, argv + argc}));
}
