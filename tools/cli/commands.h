// The commands of the program.

#ifndef TOOLS_CLI_COMMANDS_H_
#define TOOLS_CLI_COMMANDS_H_

#include "tools/cli/command.h"

namespace gavotte::cli {

Program WholeProgram();

// Each of these declares one command, and lives in the file of its name.
void DeclareCheck(Command& root);
void DeclareSolve(Command& root);
void DeclareCount(Command& root);
void DeclareCandidates(Command& root);
void DeclareRepair(Command& root);
void DeclareDedupe(Command& root);
void DeclareConvert(Command& root);
void DeclareExplain(Command& root);
void DeclareRate(Command& root);
void DeclareGenerate(Command& root);
void DeclarePrint(Command& root);
void DeclareCover(Command& root);
void DeclareTile(Command& root);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COMMANDS_H_
