#include "tools/python/native/call.h"

#include <chrono>
#include <future>
#include <new>
#include <system_error>
#include <thread>

#include "dlx/base/memory.h"
#include "dlx/base/text.h"

namespace gavotte::python {
namespace {

uint64_t main_thread = 0;

// At exit, Python ends a daemon thread that asks for the GIL by unwinding it,
// which would abort the process. This halts the thread instead.
struct HaltIfUnwound {
  ~HaltIfUnwound() {
    while (armed) std::this_thread::sleep_for(std::chrono::hours(1));
  }
  bool armed = true;
};

// Within a destructor, unwinding would abort at once.
__attribute__((noinline)) void RetakeGil(PyThreadState* state) {
  HaltIfUnwound halt;
  PyEval_RestoreThread(state);
  halt.armed = false;
}

}  // namespace

void Require(const absl::Status& status, const std::string& subject) {
  if (status.ok()) return;
  base::RethrowIfOutOfMemory(status);  // It becomes a `MemoryError`.
  const py::object type =
      py::module_::import("gavotte._errors").attr("InputError");
  PyErr_SetObject(type.ptr(), ToPython((subject.empty() ? "" : subject + ": ") +
                                       text::Message(status))
                                  .ptr());
  throw py::error_already_set();
}

py::str ToPython(std::string_view text) { return text::ToUtf8(text); }

GilRelease::~GilRelease() { RetakeGil(state_); }

void RunInterruptibly(
    const std::function<void(const std::atomic<bool>& cancel)>& work) {
  constexpr auto kPollInterval = std::chrono::milliseconds(20);
  std::atomic<bool> cancel = false;
  {
    const GilRelease release;
    // Python handles signals only on its main thread.
    base::PrepareThreadToThrow();
    if (PyThread_get_thread_ident() != main_thread) return work(cancel);
    std::future<void> done;
    try {
      done = std::async(std::launch::async, [&] {
        base::PrepareThreadToThrow();
        work(cancel);
      });
    } catch (const std::system_error&) {
      throw std::bad_alloc();  // For the thread's stack.
    }
    while (!cancel &&
           done.wait_for(kPollInterval) != std::future_status::ready) {
      const py::gil_scoped_acquire acquire;
      cancel = PyErr_CheckSignals() != 0;
    }
    done.get();
  }
  if (cancel) throw py::error_already_set();
}

service::Outcome ServeInterruptibly(const service::Request& request,
                                    service::Client client) {
  service::Outcome outcome;
  client.background_thread = true;
  RunInterruptibly([&](const std::atomic<bool>& cancel) {
    client.cancel = &cancel;
    outcome = Serve(request, client);
  });
  Require(outcome.error);
  return outcome;
}

void NoteMainThread() {
  main_thread = py::module_::import("threading")
                    .attr("main_thread")()
                    .attr("ident")
                    .cast<uint64_t>();
}

}  // namespace gavotte::python
