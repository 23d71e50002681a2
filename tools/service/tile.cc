// tile: the packings of a region with pieces.

#include <span>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "tools/service/cover_options.h"
#include "tools/service/cover_run.h"
#include "tools/service/describe.h"
#include "tools/service/inputs.h"
#include "tools/service/tasks.h"
#include "tools/tile/tiling.h"

namespace gavotte::service {
namespace {

std::string DescribeCensus(const Request& request, const tile::Census& census) {
  if (dlx::IsUndecided(census.stop))
    return request.first ? "undecided"
                         : absl::StrCat("undecided: at least ",
                                        census.packings.get_str(), " packings");
  if (request.first) return census.packings == 0 ? "No packing" : "A packing";
  return absl::StrCat(census.packings.get_str(),
                      census.packings == 1 ? " packing, " : " packings, ",
                      census.distinct.get_str(), " distinct under symmetry");
}

// Cells are [row, column] in a flat region, and otherwise [layer, row, column].
void WritePieces(const tile::Tiling& tiling, const tile::Packing& packing,
                 text::ValueSink& out) {
  const bool flat = tiling.region.front()[0] == tiling.region.back()[0];
  out.List(packing, [&](const tile::Placement& placement) {
    out.OpenObject();
    out.Key("name").Text(tiling.pieces[placement.piece].name);
    out.Key("cells").List(placement.cubes, [&](int position) {
      out.List(std::span(tiling.region[position]).subspan(flat ? 1 : 0),
               [&](int coordinate) { out.Number(coordinate); });
    });
    out.CloseObject();
  });
}

std::string FormatCensus(Session& session, const tile::Tiling& tiling,
                         const tile::Census& census) {
  const Request& request = session.request();
  if (session.format() == "svg") return tile::DrawSvg(tiling, census.examples);
  const auto draw = [&](std::string* out, const tile::Packing& packing) {
    absl::StrAppend(out, "\n", tile::DrawText(tiling, packing));
  };
  if (session.format() == "text")
    return absl::StrCat(DescribeCensus(request, census), "\n",
                        absl::StrJoin(census.examples, "", draw));

  const double seconds = session.seconds();
  const bool undecided = dlx::IsUndecided(census.stop);
  std::string lines;
  // Each record repeats the counts, so that any one of them answers the
  // question.
  const auto add_record = [&](const tile::Packing* packing) {
    const auto members = [&](text::ValueSink& out) {
      if (undecided || !request.first || census.packings == 0) {
        WriteCount(census.packings, census.stop, out);
        if (!undecided) out.Key("distinct").Word(census.distinct.get_str());
      }
      if (packing != nullptr) WritePieces(tiling, *packing, out.Key("pieces"));
      if (request.stats) WriteStats(census.statistics, seconds, out);
    };
    session.AppendRecord(members, lines);
    lines += '\n';
  };
  if (session.format() == "jsonl" || request.first) {
    for (const tile::Packing& packing : census.examples) add_record(&packing);
  }
  if (lines.empty()) add_record(nullptr);
  return lines;
}

std::string SumUpCensus(const Session& session, const tile::Tiling& tiling,
                        const tile::Census& census) {
  const Request& request = session.request();
  if (!tile::AreasCanMatch(tiling))
    return absl::StrCat(
        "The areas cannot match: no choice of the pieces has the region's ",
        text::Plural(tiling.region.size(), "cell"));
  std::string summary =
      absl::StrCat(session.format() == "svg" ? DescribeCensus(request, census)
                   : request.first           ? "Searched"
                                             : "Counted",
                   " in ", FormatSeconds(session.seconds()));
  if (request.stats)
    absl::StrAppend(&summary, ", ",
                    DescribeWork(census.statistics.nodes(), census.statistics));
  if (dlx::IsUndecided(census.listing_stop))
    absl::StrAppend(&summary, "; out of ",
                    base::ExceededLimit(census.listing_stop), " after ",
                    text::Plural(census.examples.size(), "example"));
  return summary;
}

Outcome TileRegion(Session& session) {
  constexpr size_t kMostBytes = size_t{1} << 20;
  const Request& request = session.request();
  const sudoku::Input& input = request.input.inputs.at(0);
  const absl::StatusOr<std::string> text =
      ReadWhole(input, kMostBytes, session.cancel_flag());
  if (session.cancelled()) return {Code::kCancelled, Extent::kNone};
  const absl::StatusOr<tile::Tiling> tiling =
      text.ok() ? tile::ParseTiling(*text) : text.status();
  if (!tiling.ok()) return Failure(InputError(input, tiling.status()));
  if (absl::Status status = session.Begin(); !status.ok())
    return Failure(status);

  dlx::SearchOptions options = SearchOptionsOf(request);
  options.limits = session.limits();
  options.on_progress = [&](uint64_t nodes) {
    session.ShowProgress({.count = nodes, .noun = "node"});
  };
  const absl::StatusOr<tile::Census> census =
      request.first ? tile::FindPacking(*tiling, options)
                    : tile::TakeCensus(*tiling, request.show, options);
  if (!census.ok()) return Failure(census.status());
  if (!session.cancelled()) {
    session.Write(FormatCensus(session, *tiling, *census));
    session.SumUp(SumUpCensus(session, *tiling, *census));
  }
  const dlx::Stop stop =
      dlx::IsUndecided(census->stop) ? census->stop : census->listing_stop;
  // A drawing does not show the counts, so those alone are not worth keeping.
  const bool needs_examples =
      dlx::IsUndecided(stop) && session.format() == "svg";
  return OutcomeOf(
      stop, needs_examples ? !census->examples.empty() : census->packings != 0);
}

}  // namespace

Task TileTask() {
  return {
      .name = "tile",
      .about = "Count and draw packings of polyominoes or polycubes",
      .options = Gather(FormatOption({"text", "json", "jsonl", "svg"}),
                        CoverSearchOptions(),
                        Number("show", &Request::show, 0, 10'000,
                               "Draw so many distinct packings (default 1)"),
                        Switch("first", &Request::first,
                               "Find one packing, without counting")),
      .run = TileRegion,
      .reads = Task::Reads::kOneInput};
}

}  // namespace gavotte::service
