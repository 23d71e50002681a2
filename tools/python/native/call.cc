#include "tools/python/native/call.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>

#include "dlx/internal/text.h"
#include "dlx/internal/threads.h"

namespace gavotte::python {
namespace {

bool OnMainThread() {
  const py::module_ threading = py::module_::import("threading");
  const py::object main = threading.attr("main_thread")().attr("ident");
  return main.equal(threading.attr("get_ident")());
}

Budget MakeBudget(std::optional<double> timeout,
                  std::optional<py::int_> max_nodes,
                  std::optional<int64_t> threads) {
  constexpr int64_t kMostThreads = 1024;
  const auto demand = [](bool holds, const char* message) {
    if (!holds) Require(absl::InvalidArgumentError(message));
  };
  demand(timeout.value_or(1) > 0, "timeout must be a positive number");
  demand(!max_nodes || *max_nodes >= py::int_(0),
         "max_nodes must not be negative");
  demand(threads.value_or(1) >= 1 && threads.value_or(1) <= kMostThreads,
         "threads must be from 1 to 1024");
  Budget budget{.threads = static_cast<int>(
                    threads.value_or(dlx::internal::AvailableCores()))};
  if (timeout) budget.limits.timeout = absl::Seconds(*timeout);
  if (max_nodes && *max_nodes < py::int_(dlx::kNoLimit))
    budget.limits.max_nodes = max_nodes->cast<uint64_t>();
  return budget;
}

}  // namespace

void Require(const absl::Status& status, const std::string& subject) {
  if (status.ok()) return;
  const py::object type =
      py::module_::import("gavotte._errors").attr("InputError");
  PyErr_SetObject(type.ptr(), ToPython((subject.empty() ? "" : subject + ": ") +
                                       text::Message(status))
                                  .ptr());
  throw py::error_already_set();
}

py::str ToPython(std::string_view text) { return text::ToUtf8(text); }

std::string Shortage(dlx::Stop stop) {
  if (!dlx::IsUndecided(stop)) return "";
  return stop == dlx::Stop::kDeadline ? "time" : "nodes";
}

void RunInterruptibly(
    const std::function<void(const std::atomic<bool>& cancel)>& work) {
  constexpr auto kPollInterval = std::chrono::milliseconds(20);
  std::atomic<bool> cancel = false;
  // Python handles signals only on its main thread.
  if (!OnMainThread()) {
    const py::gil_scoped_release release;
    return work(cancel);
  }
  {
    const py::gil_scoped_release release;
    std::future<void> done =
        std::async(std::launch::async, work, std::cref(cancel));
    while (!cancel &&
           done.wait_for(kPollInterval) != std::future_status::ready) {
      const py::gil_scoped_acquire acquire;
      cancel = PyErr_CheckSignals() != 0;
    }
    done.get();
  }
  if (cancel) throw py::error_already_set();
}

void BindCall(py::module_& native) {
  py::class_<Budget>(native, "Budget").def(py::init(&MakeBudget));
}

}  // namespace gavotte::python
