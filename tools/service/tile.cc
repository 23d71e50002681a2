// tile: the packings of a region with pieces.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "dlx/formats.h"
#include "dlx/tiling.h"
#include "sudoku/xmpuzzle.h"
#include "tools/service/cover_options.h"
#include "tools/service/cover_run.h"
#include "tools/service/inputs.h"
#include "tools/service/tasks.h"
#include "tools/service/tile_output.h"

namespace gavotte::service {
namespace {

namespace tiling = dlx::tiling;

// Options that would be passed over in silence are refused.
absl::Status CheckTileOptions(const Session& session) {
  const Request& request = session.request();
  const bool is_shard = request.shard.count > 1;
  const bool is_drawing =
      session.format() == "text" || session.format() == "svg";
  const int questions = (request.first ? 1 : 0) + (is_shard ? 1 : 0) +
                        (request.to_form ? 1 : 0) + (request.pieces ? 1 : 0);
  if (questions > 1)
    return absl::InvalidArgumentError(
        "give only one of `first`, `shard`, `to` and `pieces`");
  if (is_shard && session.format() == "svg")
    return absl::InvalidArgumentError(
        "`shard` gives only a count, so there is nothing to draw");
  if (request.pieces && !is_drawing)
    return absl::InvalidArgumentError("`pieces` draws in text or svg");
  return absl::OkStatus();
}

absl::StatusOr<TileInput> ReadTiling(Session& session,
                                     const sudoku::Input& input) {
  // A BurrTools file keeps the solutions that were found.
  constexpr size_t kMostXmlBytes = size_t{1} << 27;
  constexpr size_t kMostTileBytes = size_t{1} << 20;
  const absl::StatusOr<std::string> text =
      ReadWhole(input, kMostXmlBytes, session.cancel_flag());
  if (!text.ok()) return text.status();
  const std::optional<int> number = session.request().problem_number;
  if (sudoku::LooksLikeXmpuzzle(*text)) {
    auto burr = sudoku::ParseXmpuzzle(*text, number.value_or(1));
    if (!burr.ok()) return burr.status();
    if (!number && burr->problems_in_file > 1)
      session.Warn(absl::StrCat(NameOf(input), ": this is the first of ",
                                burr->problems_in_file,
                                " problems; `problem=2` takes the next"));
    return TileInput{std::move(burr->tiling), /*is_burr=*/true};
  }
  if (number > 1)
    return absl::InvalidArgumentError("a tile file has only one problem");
  if (text->size() > kMostTileBytes)
    return absl::ResourceExhaustedError(
        absl::StrCat("the file is larger than ", kMostTileBytes, " bytes"));
  absl::StatusOr<tiling::Tiling> parsed = tiling::ParseTiling(*text);
  if (!parsed.ok()) return parsed.status();
  return TileInput{*std::move(parsed)};
}

absl::StatusOr<Outcome> ExportTiling(Session& session, const TileInput& input) {
  const absl::StatusOr<tiling::Cover> cover =
      MakeCover(input.tiling, session.limits());
  if (session.cancelled()) return OutcomeOf(dlx::Stop::kCancelled, false);
  if (absl::IsDeadlineExceeded(cover.status())) {
    session.SumUp("Nothing converted: undecided, out of time");
    return OutcomeOf(dlx::Stop::kDeadline, false);
  }
  if (!cover.ok()) return cover.status();
  const absl::StatusOr<std::string> text =
      dlx::ExportProblem(cover->problem, *session.request().to_form);
  if (!text.ok()) return text.status();
  session.Write(*text);
  session.SumUp(absl::StrCat(
      "Converted ", text::Plural(cover->problem.num_items(), "item"), " and ",
      text::Plural(cover->problem.num_options(), "option")));
  return Outcome();
}

absl::StatusOr<Outcome> ShowPieces(Session& session, const TileInput& input) {
  const absl::StatusOr<std::string> drawing = DrawPieces(
      input.tiling, session.format() == "svg" ? tiling::Drawing::kSvg
                                              : tiling::Drawing::kText);
  if (!drawing.ok()) return drawing.status();
  session.Write(*drawing);
  session.SumUp(text::Plural(input.tiling.pieces.size(), "piece"));
  return Outcome();
}

absl::StatusOr<Outcome> SearchTiling(Session& session, const TileInput& input) {
  const Request& request = session.request();
  dlx::SearchOptions options = SearchOptionsOf(request);
  options.limits = session.limits();
  options.on_progress = [&](uint64_t nodes) {
    session.ShowProgress({.count = nodes, .noun = "node"});
  };
  // One JSON object has room only for the counts.
  const tiling::CensusOptions wanted = {
      .examples = session.format() == "json" ? 0 : request.show,
      .rotations_only = request.rotations_only};
  const absl::StatusOr<tiling::Census> census =
      request.first ? FindPacking(input.tiling, options)
                    : TakeCensus(input.tiling, wanted, options);
  if (!census.ok()) return census.status();
  if (!session.cancelled()) {
    const auto result = FormatCensus(session, input, *census);
    if (!result.ok()) return result.status();
    session.Write(*result);
    session.SumUp(SumUpCensus(session, input, *census));
  }
  const dlx::Stop stop =
      dlx::IsUndecided(census->stop) ? census->stop : census->listing_stop;
  // A drawing does not show the counts, so those alone are not worth keeping.
  const bool needs_examples =
      dlx::IsUndecided(stop) && session.format() == "svg";
  Outcome outcome = OutcomeOf(
      stop, needs_examples ? !census->examples.empty() : census->packings != 0);
  // An empty shard says nothing against the tiling.
  if (request.shard.count > 1 && outcome.code == Code::kFinding)
    outcome.code = Code::kOk;
  return outcome;
}

Outcome TileRegion(Session& session) {
  const Request& request = session.request();
  if (absl::Status status = CheckTileOptions(session); !status.ok())
    return Failure(status);
  const sudoku::Input& source = request.input.inputs.at(0);
  const absl::StatusOr<TileInput> input = ReadTiling(session, source);
  if (session.cancelled()) return {Code::kCancelled, Extent::kNone};
  if (!input.ok()) return Failure(InputError(source, input.status()));
  if (absl::Status status = session.Begin(); !status.ok())
    return Failure(status);
  const absl::StatusOr<Outcome> outcome =
      request.to_form  ? ExportTiling(session, *input)
      : request.pieces ? ShowPieces(session, *input)
                       : SearchTiling(session, *input);
  return outcome.ok() ? *outcome : Failure(outcome.status());
}

}  // namespace

Task TileTask() {
  return {
      .name = "tile",
      .about = "Count and draw packings of polyforms, or a burr's assemblies",
      .options =
          Gather(FormatOption({"text", "json", "jsonl", "svg"}),
                 CoverSearchOptions(), MemoOptions(), ShardOption(),
                 Number("show", &Request::show, 0, 10'000,
                        "Draw so many distinct packings (default 1)"),
                 Switch("first", &Request::first,
                        "Find one packing, without counting"),
                 Switch("rotations_only", &Request::rotations_only,
                        "Count mirror images as distinct"),
                 Number("problem", &Request::problem_number, 1, INT32_MAX,
                        "Which problem of a BurrTools file (default 1)"),
                 Switch("pieces", &Request::pieces,
                        "Draw the pieces with their names, and do not search"),
                 Choice("to", &Request::to_form, dlx::ListExports(),
                        "Write the exact-cover problem, and do not search")),
      .run = TileRegion,
      .reads = Task::Reads::kOneInput};
}

}  // namespace gavotte::service
