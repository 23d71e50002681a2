#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "tools/manual/manual.h"

namespace gavotte::cli {
namespace {

constexpr const char* kOpening =
    R"(.TH GAVOTTE 1 "" "gavotte )" GAVOTTE_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
gavotte \- check and solve Sudoku puzzles, and any exact-cover problem
.SH SYNOPSIS
.B gavotte
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.br
.B gavotte
.I FILE
.SH DESCRIPTION
Gavotte proves puzzles proper or not, and solves, repairs, rates, makes and draws them.
It tells the form of its input from the content.
No file, or \-, is standard input.
Data goes to standard output; summaries, progress and errors go to standard error.
)";

constexpr const char* kClosing = R"(.SH ENVIRONMENT
.TP
.B GAVOTTE_ISA
Caps the instruction set at baseline, avx2 or avx512.
.SH FILES
The manual and the data folder of the examples are in share/doc/gavotte,
under the prefix of the installation.
)";

// Keeps dashes and quotes as they are typed.
std::string Roff(const std::string& text) {
  return absl::StrReplaceAll(
      text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"\n.", "\n\\&."}});
}

void AppendDetails(const Usage& usage, bool with_help, std::string& page) {
  for (const Usage::Option& option : usage.options) {
    if (!with_help && option.names.back() == "--help") continue;
    absl::StrAppend(&page, ".TP\n\\fB", Roff(absl::StrJoin(option.names, ", ")),
                    "\\fR");
    if (!option.placeholder.empty())
      absl::StrAppend(&page, " \\fI", Roff(option.placeholder), "\\fR");
    absl::StrAppend(
        &page, "\n",
        absl::StrReplaceAll(Roff(option.help), {{"\n  ", "\n.br\n"}}), "\n");
  }
  absl::StrAppend(&page, ".PP\n.nf\n", Roff(usage.footer), "\n.fi\n");
}

void AppendSections(const Usage& parent, std::string& page) {
  for (const Usage& usage : parent.commands) {
    absl::StrAppend(&page, ".SS ", usage.name,
                    usage.commands.empty() ? " [OPTION...] " : " COMMAND",
                    usage.operands, "\n", Roff(usage.about), ".\n");
    AppendDetails(usage, /*with_help=*/false, page);
    AppendSections(usage, page);
  }
}

}  // namespace

std::string ManPage(const Usage& root) {
  std::string page = kOpening;
  AppendDetails(root, /*with_help=*/true, page);
  page += ".SH COMMANDS\n";
  AppendSections(root, page);
  return page + kClosing;
}

}  // namespace gavotte::cli
