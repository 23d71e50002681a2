#include "tools/service/session.h"

#include "dlx/base/clock.h"
#include "dlx/base/json_writer.h"
#include "dlx/engine.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

std::string FormatOf(const Request& request) {
  if (!request.format.empty()) return request.format;
  if (AsksForRecords(request)) return "jsonl";
  const std::span<const std::string> formats = request.task->formats();
  return formats.empty() ? "text" : formats[0];
}

}  // namespace

Session::Session(const Request& request, const Client& client)
    : request_(request),
      client_(client),
      format_(FormatOf(request)),
      limits_{.max_nodes = request.max_nodes,
              .timeout = request.timeout.value_or(absl::InfiniteDuration()),
              .cancel = client.cancel != nullptr ? client.cancel : &cancelled_,
              .poll = client.on_progress ? &poll_ : nullptr,
              .background_thread = client.background_thread},
      start_(base::SteadySeconds()) {}

absl::Status Session::Begin() {
  start_ = base::SteadySeconds();
  return client_.begin ? client_.begin() : absl::OkStatus();
}

double Session::seconds() const { return base::SteadySeconds() - start_; }

bool Session::Write(std::string_view text) {
  if (client_.write && !text.empty()) {
    const std::lock_guard lock(mutex_);
    is_writable_ = is_writable_ && client_.write(text);
    if (!is_writable_) cancelled_ = true;
  }
  return !cancelled_;
}

void Session::GiveReports(std::span<const sudoku::Report> reports) {
  const std::lock_guard lock(mutex_);
  client_.take_reports(reports);
}

void Session::AppendRecord(WriteMembers members, std::string& text) {
  const auto write = [&](text::ValueSink& out) {
    out.OpenObject();
    members(out);
    out.CloseObject();
  };
  if (client_.take_records == nullptr) {
    text::JsonWriter json(text, text::JsonWriter::Style::kSpaced);
    return write(json);
  }
  const std::lock_guard lock(mutex_);
  write(*client_.take_records);
}

void Session::Tell(Note note, std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (client_.note) client_.note(note, text);
}

void Session::Remark(std::string_view lines) {
  if (!lines.empty()) Tell(Note::kRemark, lines.substr(0, lines.size() - 1));
}

void Session::Warn(std::string_view message) {
  Tell(Note::kWarning, Reword(message));
}

void Session::SumUp(std::string_view summary) { Tell(Note::kSummary, summary); }

std::string Session::Reword(std::string_view message) const {
  return client_.reword ? client_.reword(message) : std::string(message);
}

void Session::ShowProgress(const Progress& progress) {
  if (!client_.on_progress) return;
  {
    const std::lock_guard lock(mutex_);
    progress_ = progress;
  }
  Poll();
}

bool Session::Poll() {
  constexpr double kSecondsBetweenCalls = 0.02;
  if (cancelled_ || seconds() < next_poll_) return cancelled_;
  // No search waits while another thread is with the client.
  if (const std::unique_lock lock(mutex_, std::try_to_lock);
      lock && !cancelled_) {
    progress_.seconds = seconds();
    if (!client_.on_progress(progress_)) cancelled_ = true;
    next_poll_ = seconds() + kSecondsBetweenCalls;
  }
  return cancelled_;
}

void WarnIfNoSatEngine(Session& session) {
  if (!dlx::HasSatEngine())
    session.Warn(
        "this build has no CaDiCaL, so `engine=sat` is the same as auto");
}

}  // namespace gavotte::service
