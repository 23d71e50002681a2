#include "tools/service/json_response.h"

#include <vector>

#include <utility>
#include "dlx/base/json_writer.h"
#include "dlx/base/text.h"
#include "tools/service/json_request.h"
#include "tools/service/tasks.h"

namespace gavotte::service {
namespace {

const char* CodeName(Code code) {
  switch (code) {
    case Code::kOk:
      return "ok";
    case Code::kFinding:
      return "finding";
    case Code::kUndecided:
      return "undecided";
    case Code::kCancelled:
      return "cancelled";
    default:
      return "error";
  }
}

struct Response {
  void Collect(const Request& request, const Channels& channels) {
    is_streamed = channels.write != nullptr;
    has_records = AsksForRecords(request);
    Client client{.write = channels.write, .on_progress = channels.on_progress};
    if (!is_streamed) {
      client.write = [this](std::string_view more) {
        result += more;
        return true;
      };
    }
    client.note = [this](Note note, std::string_view words) {
      if (note == Note::kSummary) {
        summary = words;
      } else {
        while (!words.empty()) notes.emplace_back(text::TakeLine(words));
      }
    };
    outcome = Serve(request, client);
  }

  void WriteResult(text::ValueSink& out) const {
    if (is_streamed) return;
    if (!has_records) return out.Key("text").Text(result);
    out.Key("records").OpenList();
    for (std::string_view lines = result; !lines.empty();)
      out.Json(text::TakeLine(lines));
    out.CloseList();
  }

  std::string ToJson() const {
    std::string json;
    text::JsonWriter out(json);
    out.OpenObject();
    out.Key("status").Word(CodeName(outcome.code));
    if (outcome.error.ok()) {
      WriteResult(out);
    } else {
      out.Key("error").Text(text::Message(outcome.error));
    }
    if (outcome.code == Code::kError && outcome.extent == Extent::kWorthless)
      out.Key("incomplete").Boolean(true);
    if (!notes.empty())
      out.Key("notes").List(notes,
                            [&](const std::string& note) { out.Text(note); });
    if (!summary.empty()) out.Key("summary").Text(summary);
    out.CloseObject();
    return json;
  }

  Outcome outcome;
  bool is_streamed = false;
  bool has_records = false;
  std::string result;
  std::vector<std::string> notes;
  std::string summary;
};

}  // namespace

std::string Respond(std::string_view request, Channels channels) {
  Response response;
  const absl::Status fault = Guard([&] {
    absl::StatusOr<Request> parsed = ParseRequest(request);
    if (!parsed.ok()) {
      response.outcome = Failure(parsed.status());
      return;
    }
    if (channels.input)
      parsed->input.inputs.push_back(*std::move(channels.input));
    response.Collect(*parsed, channels);
  });
  if (!fault.ok()) response.outcome = Failure(fault);
  return response.ToJson();
}

}  // namespace gavotte::service
