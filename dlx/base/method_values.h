// The statistics of methods, as the value of a field.

#ifndef DLX_BASE_METHOD_VALUES_H_
#define DLX_BASE_METHOD_VALUES_H_

#include "dlx/base/value_sink.h"
#include "dlx/statistics.h"

namespace gavotte::text {

// Such as {"propagation": {"turns": 1, "nodes": 12}}.
inline void WriteMethods(const dlx::Statistics& statistics, ValueSink& out) {
  out.OpenObject();
  for (const dlx::MethodStatistics& method : statistics.methods()) {
    out.Key(method.name).OpenObject();
    out.Key("turns").Number(method.turns);
    out.Key("nodes").Number(method.nodes);
    out.CloseObject();
  }
  out.CloseObject();
}

}  // namespace gavotte::text

#endif  // DLX_BASE_METHOD_VALUES_H_
