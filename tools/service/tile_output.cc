#include "tools/service/tile_output.h"

#include <algorithm>
#include <span>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "dlx/base/watchdog.h"
#include "tools/service/cover_run.h"
#include "tools/service/describe.h"

namespace gavotte::service {
namespace {

namespace tiling = dlx::tiling;

constexpr const char* kAssembliesOnly =
    "These are assemblies: whether they come apart is not tested";

std::string DescribeCensus(const Request& request,
                           const tiling::Census& census) {
  if (request.first && dlx::IsUndecided(census.stop)) return "undecided";
  if (request.first) return census.packings == 0 ? "No packing" : "A packing";
  const std::string count = census.packings.get_str();
  if (dlx::IsUndecided(census.stop))
    return absl::StrCat("undecided: at least ", count, " packings");
  const std::string packings =
      count + (count == "1" ? " packing" : " packings");
  if (!census.distinct)
    return absl::StrCat(packings, " in shard ", request.shard.number, "/",
                        request.shard.count);
  return absl::StrCat(packings, ", ", census.distinct->get_str(),
                      " distinct under ",
                      request.rotations_only ? "rotation" : "symmetry");
}

// Cells are [row, column] in a flat region, and otherwise [layer, row, column].
void WritePieces(const tiling::Tiling& puzzle, const tiling::Packing& packing,
                 text::ValueSink& out) {
  const bool flat =
      puzzle.region.front().place[0] == puzzle.region.back().place[0];
  const auto write_number = [&](int number) { out.Number(number); };
  out.List(packing, [&](const tiling::Placement& placement) {
    out.OpenObject();
    out.Key("name").Text(puzzle.pieces[placement.piece].name);
    out.Key("cells").List(placement.cells, [&](int position) {
      out.List(std::span(puzzle.region[position].place).subspan(flat ? 1 : 0),
               write_number);
    });
    if (!placement.colours.empty())
      out.Key("colours").List(placement.colours, write_number);
    out.CloseObject();
  });
}

// Each record repeats the counts, so that any one of them answers the question.
std::string FormatRecords(Session& session, const TileInput& input,
                          const tiling::Census& census) {
  const Request& request = session.request();
  const double seconds = session.seconds();
  std::string lines;
  const auto add_record = [&](const tiling::Packing* packing) {
    const auto members = [&](text::ValueSink& out) {
      if (!request.first || packing == nullptr) {
        WriteCount(census.packings, census.stop, out);
        if (census.distinct)
          out.Key("distinct").Word(census.distinct->get_str());
      }
      if (input.is_burr) out.Key("disassembly").Word("untested");
      if (packing != nullptr)
        WritePieces(input.tiling, *packing, out.Key("pieces"));
      if (request.stats) WriteStats(census.statistics, seconds, out);
    };
    session.AppendRecord(members, lines);
    lines += '\n';
  };
  for (const tiling::Packing& packing : census.examples) add_record(&packing);
  if (lines.empty()) add_record(nullptr);
  return lines;
}

}  // namespace

absl::StatusOr<std::string> FormatCensus(Session& session,
                                         const TileInput& input,
                                         const tiling::Census& census) {
  if (session.format() == "svg")
    return DrawPackings(input.tiling, census.examples, tiling::Drawing::kSvg);
  if (session.format() != "text") return FormatRecords(session, input, census);
  const absl::StatusOr<std::string> drawings =
      DrawPackings(input.tiling, census.examples, tiling::Drawing::kText);
  if (!drawings.ok()) return drawings.status();
  std::string words = DescribeCensus(session.request(), census) + "\n";
  if (input.is_burr && census.packings != 0)
    absl::StrAppend(&words, kAssembliesOnly, "\n");
  return absl::StrCat(words, drawings->empty() ? "" : "\n", *drawings);
}

std::string SumUpCensus(const Session& session, const TileInput& input,
                        const tiling::Census& census) {
  const Request& request = session.request();
  const tiling::Shape& region = input.tiling.region;
  if (!base::Unwrap(AreasCanMatch(input.tiling)))
    return absl::StrCat(
        "The areas cannot match: no choice of the pieces has the region's ",
        text::Plural(region.size(), "cell"),
        std::ranges::any_of(region, &tiling::Cell::may_stay_empty)
            ? ", less as many as may stay empty"
            : "");
  std::string summary =
      absl::StrCat(session.format() == "svg" ? DescribeCensus(request, census)
                   : request.first           ? "Searched"
                                             : "Counted",
                   " in ", FormatSeconds(session.seconds()));
  if (request.stats)
    absl::StrAppend(&summary, ", ",
                    DescribeWork(census.statistics.nodes(), census.statistics));
  if (dlx::IsUndecided(census.stop))
    absl::StrAppend(&summary, ": undecided, out of ",
                    base::ExceededLimit(census.stop));
  if (dlx::IsUndecided(census.listing_stop))
    absl::StrAppend(&summary, "; out of ",
                    base::ExceededLimit(census.listing_stop), " after ",
                    text::Plural(census.examples.size(), "example"));
  if (input.is_burr && census.packings != 0 && session.format() != "text")
    absl::StrAppend(&summary, ". ", kAssembliesOnly);
  return summary;
}

}  // namespace gavotte::service
