// Run by the build: gavotte_manual MAN_PAGE BASH_COMPLETION

#include <fstream>

#include "tools/cli/commands.h"
#include "tools/manual/manual.h"

int main(int argc, char** argv) {
  namespace cli = gavotte::cli;
  if (argc != 3) return 2;
  const cli::Usage usage = cli::Command::Describe(cli::WholeProgram());
  std::ofstream page(argv[1]);
  std::ofstream completion(argv[2]);
  page << cli::ManPage(usage) << std::flush;
  completion << cli::BashCompletion(usage) << std::flush;
  return page && completion ? 0 : 1;
}
