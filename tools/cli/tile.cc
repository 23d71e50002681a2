// gavotte tile

#include <memory>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "sudoku/file.h"
#include "tools/cli/commands.h"
#include "tools/cli/cover_run.h"
#include "tools/cli/signals.h"
#include "tools/tile/tiling.h"

namespace gavotte::cli {
namespace {

struct TileFlags : CoverFlags {
  uint64_t show = 1;
  bool first = false;
};

std::string DescribeCensus(const TileFlags& flags, const tile::Census& census) {
  if (dlx::IsUndecided(census.stop))
    return flags.first ? "undecided"
                       : absl::StrCat("undecided: at least ",
                                      census.packings.get_str(), " packings");
  if (flags.first) return census.packings == 0 ? "No packing" : "A packing";
  return absl::StrCat(census.packings.get_str(),
                      census.packings == 1 ? " packing, " : " packings, ",
                      census.distinct.get_str(), " distinct under symmetry");
}

// Cells are [row, column] in a flat region, and otherwise [layer, row, column].
text::Json PiecesOf(const tile::Tiling& tiling, const tile::Packing& packing) {
  const bool flat = tiling.region.front()[0] == tiling.region.back()[0];
  text::Json pieces = text::Json::array();
  for (const auto& [piece, cubes] : packing) {
    text::Json cells = text::Json::array();
    for (const int position : cubes) {
      const tile::Cube& cube = tiling.region[position];
      cells.push_back(std::vector(cube.begin() + (flat ? 1 : 0), cube.end()));
    }
    pieces.push_back({{"name", tiling.pieces[piece].name}, {"cells", cells}});
  }
  return pieces;
}

// `seconds` is for `--stats`.
std::string FormatCensus(const TileFlags& flags, const tile::Tiling& tiling,
                         const tile::Census& census, double seconds) {
  const std::string format = flags.output.format();
  if (format == "svg") return tile::DrawSvg(tiling, census.examples);
  const auto draw = [&](std::string* out, const tile::Packing& packing) {
    absl::StrAppend(out, "\n", tile::DrawText(tiling, packing));
  };
  if (format == "text")
    return absl::StrCat(DescribeCensus(flags, census), "\n",
                        absl::StrJoin(census.examples, "", draw));
  const std::string count = census.packings.get_str();
  text::Json result = text::Json::object();
  if (dlx::IsUndecided(census.stop)) {
    result = {{"verdict", "undecided"}, {"at_least", count}};
  } else if (!flags.first || census.packings == 0) {
    result = {{"count", count}, {"distinct", census.distinct.get_str()}};
  }
  const bool lists =
      !census.examples.empty() && (format == "jsonl" || flags.first);
  if (lists) result["pieces"] = nullptr;
  if (flags.search.stats()) AddStats(census.nodes, seconds, result);
  if (!lists) return text::DumpSpaced(result) + "\n";
  // Each line repeats the counts, so that any one of them answers the question.
  std::string lines;
  for (const tile::Packing& packing : census.examples) {
    result["pieces"] = PiecesOf(tiling, packing);
    absl::StrAppend(&lines, text::DumpSpaced(result), "\n");
  }
  return lines;
}

std::string SumUpCensus(const TileFlags& flags, const tile::Tiling& tiling,
                        const tile::Census& census, double seconds) {
  if (!tile::AreasCanMatch(tiling))
    return absl::StrCat(
        "The areas cannot match: no choice of the pieces has the region's ",
        text::Plural(tiling.region.size(), "cell"));
  std::string summary = absl::StrCat(flags.output.format() == "svg"
                                         ? DescribeCensus(flags, census)
                                     : flags.first ? "Searched"
                                                   : "Counted",
                                     " in ", FormatSeconds(seconds));
  if (flags.search.stats())
    absl::StrAppend(&summary, ", ", text::Plural(census.nodes, "node"));
  if (dlx::IsUndecided(census.listing_stop))
    absl::StrAppend(&summary, "; out of ",
                    base::ExceededLimit(census.listing_stop), " after ",
                    text::Plural(census.examples.size(), "example"));
  return summary;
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
  if (absl::Status status = output.Open(flags.output, {flags.file});
      !status.ok())
    return Fail(status);
  Progress progress;
  const dlx::SearchOptions options{.engine = flags.engine,
                                   .threads = flags.search.threads(),
                                   .limits = flags.search.limits(),
                                   .on_progress = [&](uint64_t nodes) {
                                     progress.Update(0, nodes, "node");
                                   }};
  const absl::StatusOr<tile::Census> census =
      flags.first ? tile::FindPacking(*tiling, options)
                  : tile::TakeCensus(*tiling, flags.show, options);
  progress.Clear();
  if (!census.ok()) return Fail(census.status());
  if (!WasInterrupted()) {
    output.Write(FormatCensus(flags, *tiling, *census, progress.seconds()));
    std::fprintf(
        stderr, "%s\n",
        SumUpCensus(flags, *tiling, *census, progress.seconds()).c_str());
  }
  const dlx::Stop stop =
      dlx::IsUndecided(census->stop) ? census->stop : census->listing_stop;
  // A drawing does not show the counts.
  const bool found_any = flags.output.format() == "svg"
                             ? !census->examples.empty()
                             : census->packings != 0;
  return output.Close(dlx::IsUndecided(stop)  ? Exit::kUndecided
                      : census->packings == 0 ? Exit::kFinding
                                              : Exit::kOk,
                      ExtentOf(stop, found_any));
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
  command.AddFlag("--first", flags->first,
                  "Find one packing, without counting");
  command.OnRun([flags] { return Tile(*flags); });
}

}  // namespace gavotte::cli
