// What every call from Python shares: errors, limits, the GIL and Ctrl-C.

#ifndef TOOLS_PYTHON_NATIVE_CALL_H_
#define TOOLS_PYTHON_NATIVE_CALL_H_

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "dlx/limits.h"
#include "tools/python/native/bindings.h"

namespace gavotte::python {

// Raises `gavotte.InputError` unless all is well. `subject` leads the message.
void Require(const absl::Status& status, const std::string& subject = "");

template <typename Value>
Value Require(absl::StatusOr<Value> value, const std::string& subject = "") {
  Require(value.status(), subject);
  return *std::move(value);
}

// For text from a file, which need not be UTF-8.
py::str ToPython(std::string_view text);

struct Budget {
  dlx::Limits LimitsWith(const std::atomic<bool>& cancel) const {
    return {limits.max_nodes, limits.timeout, &cancel};
  }

  dlx::Limits limits;
  int threads = 1;
};

// Like `py::gil_scoped_release`, but safe in a daemon thread.
class GilRelease {
 public:
  GilRelease() : state_(PyEval_SaveThread()) {}
  GilRelease(const GilRelease&) = delete;
  GilRelease& operator=(const GilRelease&) = delete;
  ~GilRelease();

 private:
  PyThreadState* state_;
};

// Runs `work` without the GIL. If a signal's handler raises an exception
// meanwhile, this sets `cancel`, waits for the work to end, and raises it.
void RunInterruptibly(
    const std::function<void(const std::atomic<bool>& cancel)>& work);

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_CALL_H_
