// What every call from Python shares: errors, the GIL and Ctrl-C.

#ifndef TOOLS_PYTHON_NATIVE_CALL_H_
#define TOOLS_PYTHON_NATIVE_CALL_H_

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "tools/python/native/bindings.h"
#include "tools/service/service.h"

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

// Serves a request in that way, and raises its error. The client's functions
// run without the GIL.
service::Outcome ServeInterruptibly(const service::Request& request,
                                    service::Client client);

// Only that thread handles signals. The module calls this as it is imported.
void NoteMainThread();

}  // namespace gavotte::python

#endif  // TOOLS_PYTHON_NATIVE_CALL_H_
