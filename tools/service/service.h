// All that Gavotte does, for any front end: a request in, records out.
//
// It never prints, reads no file unless the request names one, and starts no
// thread unless the request asks for several or the client allows one.

#ifndef TOOLS_SERVICE_SERVICE_H_
#define TOOLS_SERVICE_SERVICE_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "dlx/base/value_sink.h"
#include "tools/service/request.h"

namespace gavotte::service {

struct Progress {
  double seconds = 0;
  double fraction = 0;  // 0 while the total is unknown.
  uint64_t count = 0;
  std::string_view noun;  // "puzzle" or "node"; empty before any is counted.
  // In a search for the cheapest cover.
  std::optional<int64_t> lower_bound;
  std::optional<int64_t> best_cost;
};

// Words for a person, beside the result.
enum class Note : uint8_t {
  kRemark,  // Lines on single records, for which the format has no room.
  kWarning,
  kSummary,
};

// Where the answer goes. Any member may be left empty. The functions are called
// one at a time, from any thread of the request.
struct Client {
  // Once the request has proved sound, and before any result.
  std::function<absl::Status()> begin;
  // The result in the request's format, some whole records at a time. False
  // cancels the request.
  std::function<bool(std::string_view text)> write;
  // In place of `write`, for a front end with values of its own. The first gets
  // the report of every puzzle, which is then not judged for the outcome. The
  // second gets the records of `cover` and `tile`, an object for each.
  std::function<void(std::span<const sudoku::Report>)> take_reports;
  text::ValueSink* take_records = nullptr;

  // The text has no final newline.
  std::function<void(Note note, std::string_view text)> note;
  // For every message: errors, warnings, and the `reason` of a record. Unlike
  // the others, threads may call it side by side.
  sudoku::Rewording reword;

  // At the first chance and then up to 50 times a second, also from within a
  // long search. False cancels the request.
  std::function<bool(const Progress&)> on_progress;
  // Setting this cancels it too.
  const std::atomic<bool>* cancel = nullptr;
  bool background_thread = false;  // As in `dlx::Limits`.
};

// These are also the command's exit codes.
enum class Code : uint8_t {
  kOk = 0,
  kFinding = 1,  // An improper puzzle, say.
  kError = 2,
  kUndecided = 3,
  kCancelled = 130,
};

// How much of its result a request has written.
enum class Extent : uint8_t {
  kWhole,
  kCutShort,  // A limit ended it, but what it has is worth keeping.
  kWorthless,
  kNone,  // It failed before there was a result to speak of.
};

struct Outcome {
  Code code = Code::kOk;
  Extent extent = Extent::kWhole;
  // What ended the request. A malformed record or an input that could not be
  // read ends nothing, and is in the records and notes.
  absl::Status error;
  // For a task with one search: why that ended, and for `cover best` the cost
  // that no solution is below.
  dlx::Stop stop = dlx::Stop::kExhausted;
  std::optional<int64_t> lower_bound;
};

inline Outcome Failure(absl::Status error) {
  return {Code::kError, Extent::kNone, std::move(error)};
}

// An exception within, such as `std::bad_alloc`, becomes the outcome's error.
Outcome Serve(const Request& request, const Client& client);

// Runs `work`, and turns an exception into a status in the same way.
absl::Status Guard(absl::FunctionRef<void()> work);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_SERVICE_H_
