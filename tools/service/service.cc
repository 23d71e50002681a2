#include "tools/service/service.h"

#include <exception>
#include <new>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "tools/service/session.h"
#include "tools/service/tasks.h"

namespace gavotte::service {

absl::Status Guard(absl::FunctionRef<void()> work) {
  base::PrepareThreadToThrow();
  try {
    work();
    return absl::OkStatus();
  } catch (const std::bad_alloc&) {
    return base::OutOfMemory();
  } catch (const std::exception& error) {
    return absl::InternalError(absl::StrCat("internal error: ", error.what()));
  }
}

Outcome Serve(const Request& request, const Client& client) {
  Outcome outcome;
  const absl::Status fault = Guard([&] {
    Session session(request, client);
    outcome =
        request.task->reads != Task::Reads::kNothing && request.input.empty()
            ? Failure(absl::InvalidArgumentError("`input` is missing"))
            : request.task->run(session);
    if (!outcome.error.ok()) {
      outcome.error = absl::Status(
          outcome.error.code(), session.Reword(text::Message(outcome.error)));
    } else if (session.cancelled()) {
      outcome.code = Code::kCancelled;
    }
  });
  return fault.ok() ? outcome : Failure(fault);
}

}  // namespace gavotte::service
