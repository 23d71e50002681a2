// One request while it is served: what a task sees of it and of the client.

#ifndef TOOLS_SERVICE_SESSION_H_
#define TOOLS_SERVICE_SESSION_H_

#include <atomic>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "dlx/limits.h"
#include "tools/service/service.h"

namespace gavotte::service {

// Gives the members of a record, each with its key.
using WriteMembers = absl::FunctionRef<void(text::ValueSink& out)>;

class Session {
 public:
  Session(const Request& request, const Client& client);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Request& request() const { return request_; }
  const Client& client() const { return client_; }
  // The one that was asked for, or else the task's own.
  const std::string& format() const { return format_; }
  // A search under these keeps the client informed, and lets it cancel.
  const dlx::Limits& limits() const { return limits_; }

  // Comes before any result, and starts the clock.
  absl::Status Begin();
  double seconds() const;

  // Returns whether to go on.
  bool Write(std::string_view text);
  // For a client that takes the reports themselves, in place of any text.
  bool gives_reports() const { return client_.take_reports != nullptr; }
  void GiveReports(std::span<const sudoku::Report> reports);
  // Hands a record of `cover` or `tile` to a client that takes them, and
  // otherwise appends it to `text` as JSON.
  void AppendRecord(WriteMembers members, std::string& text);

  // `lines` is empty, or ends in a newline.
  void Remark(std::string_view lines);
  void Warn(std::string_view message);
  void SumUp(std::string_view summary);
  std::string Reword(std::string_view message) const;

  void ShowProgress(const Progress& progress);
  const std::atomic<bool>& cancel_flag() const { return *limits_.cancel; }
  bool cancelled() const { return cancelled_ || cancel_flag(); }

 private:
  void Tell(Note note, std::string_view text);
  // Returns whether the client has cancelled.
  bool Poll();

  const Request& request_;
  const Client& client_;
  const std::string format_;
  const std::function<bool()> poll_ = [this] { return Poll(); };
  std::atomic<bool> cancelled_ = false;  // By a function of the client.
  const dlx::Limits limits_;
  double start_;
  std::atomic<double> next_poll_ = 0;

  std::mutex mutex_;  // Guards the rest, and the calls to the client.
  bool is_writable_ = true;
  Progress progress_;
};

// For a request that asks for clause learning.
void WarnIfNoSatEngine(Session& session);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_SESSION_H_
