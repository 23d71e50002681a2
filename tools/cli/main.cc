#include <cstdlib>

#include "dlx/base/isa.h"
#include "tools/cli/commands.h"
#include "tools/cli/signals.h"

int main(int argc, char** argv) {
  namespace cli = gavotte::cli;
  const char* const cap = std::getenv("GAVOTTE_ISA");
  if (cap != nullptr && *cap != '\0' && !gavotte::base::ParseIsa(cap))
    return static_cast<int>(
        cli::Fail("GAVOTTE_ISA must be baseline, avx2 or avx512"));
  cli::InstallSignalHandlers();
  return static_cast<int>(
      cli::Command::Run(cli::WholeProgram(), {argv + 1, argv + argc}));
}
