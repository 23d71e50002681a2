// gavotte tile

#include <memory>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "sudoku/file.h"
#include "tools/cli/commands.h"
#include "tools/cli/cover_run.h"
#include "tools/cli/signals.h"
#include "tools/tile/tiling.h"

namespace gavotte::cli {
namespace {

struct TileFlags : CoverFlags {
  uint64_t show = 1;
};

std::string DescribeCensus(const tile::Census& census) {
  if (dlx::IsUndecided(census.stop))
    return absl::StrCat("undecided: at least ", census.packings.get_str(),
                        " packings");
  return absl::StrCat(census.packings.get_str(),
                      census.packings == 1 ? " packing, " : " packings, ",
                      census.distinct.get_str(), " distinct under symmetry");
}

// `seconds` is for `--stats`.
std::string FormatCensus(const std::string& format, const tile::Tiling& tiling,
                         const tile::Census& census,
                         std::optional<double> seconds) {
  if (format == "svg") return tile::DrawSvg(tiling, census.examples);
  const auto draw = [&](std::string* out, const tile::Packing& packing) {
    absl::StrAppend(out, "\n", tile::DrawText(tiling, packing));
  };
  if (format == "text")
    return absl::StrCat(DescribeCensus(census), "\n",
                        absl::StrJoin(census.examples, "", draw));
  const std::string count = census.packings.get_str();
  text::Json result =
      dlx::IsUndecided(census.stop)
          ? text::Json{{"verdict", "undecided"}, {"at_least", count}}
          : text::Json{{"count", count},
                       {"distinct", census.distinct.get_str()}};
  if (seconds) AddStats(census.nodes, *seconds, result);
  return text::DumpSpaced(result) + "\n";
}

Exit Tile(const TileFlags& flags) {
  constexpr size_t kMostBytes = size_t{1} << 20;
  const absl::StatusOr<std::string> text =
      sudoku::ReadWholeFile(flags.file, kMostBytes, StopFlag());
  if (WasInterrupted()) return Exit::kInterrupted;
  const absl::StatusOr<tile::Tiling> tiling =
      text.ok() ? tile::ParseTiling(*text) : text.status();
  if (!tiling.ok())
    return Fail(absl::StrCat(flags.file == "-" ? "<stdin>" : flags.file, ": ",
                             tiling.status().message()));
  Output output;
  if (absl::Status status = output.Open(flags.output.path(), {flags.file});
      !status.ok())
    return Fail(status);
  Progress progress;
  const absl::StatusOr<tile::Census> census =
      tile::TakeCensus(*tiling, flags.show,
                       {.engine = flags.engine,
                        .threads = flags.search.threads(),
                        .limits = flags.search.limits(),
                        .on_progress = [&](uint64_t nodes) {
                          progress.Update(0, nodes, "node");
                        }});
  progress.Clear();
  if (!census.ok()) return Fail(census.status());
  if (!WasInterrupted()) {
    const bool stats = flags.search.stats();
    output.Write(
        FormatCensus(flags.output.format(), *tiling, *census,
                     stats ? std::optional(progress.seconds()) : std::nullopt));
    std::fprintf(
        stderr, "%s in %s%s\n",
        flags.output.format() == "svg" ? DescribeCensus(*census).c_str()
                                       : "Counted",
        FormatSeconds(progress.seconds()).c_str(),
        stats ? (", " + text::Plural(census->nodes, "node")).c_str() : "");
  }
  return output.Close(dlx::IsUndecided(census->stop) ? Exit::kUndecided
                      : census->packings == 0        ? Exit::kFinding
                                                     : Exit::kOk);
}

}  // namespace

void DeclareTile(Command& root) {
  Command command = root.AddCommand(
      "tile", "Count and draw packings of polyominoes or polycubes",
      R"(Examples:
  gavotte tile data/soma.tile
  printf 'region 3x20\npieces pentominoes\n' | gavotte tile --show 2 --output packings.svg)");
  const auto flags = std::make_shared<TileFlags>();
  command.AddFile(flags->file);
  flags->output.Declare(command, {"text", "json", "jsonl", "svg"});
  flags->DeclareSearch(command);
  command.AddNumber("--show", flags->show, 0, 10'000,
                    "Draw so many distinct packings (default 1)");
  command.OnRun([flags] { return Tile(*flags); });
}

}  // namespace gavotte::cli
