// What `tile` says of a census: in words, in records or as a drawing.

#ifndef TOOLS_SERVICE_TILE_OUTPUT_H_
#define TOOLS_SERVICE_TILE_OUTPUT_H_

#include <string>

#include "dlx/tiling.h"
#include "tools/service/session.h"

namespace gavotte::service {

struct TileInput {
  dlx::tiling::Tiling tiling;
  bool is_burr = false;  // Its reader may expect it to come apart, too.
};

absl::StatusOr<std::string> FormatCensus(Session& session,
                                         const TileInput& input,
                                         const dlx::tiling::Census& census);

std::string SumUpCensus(const Session& session, const TileInput& input,
                        const dlx::tiling::Census& census);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_TILE_OUTPUT_H_
