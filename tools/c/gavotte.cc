#include "tools/c/gavotte.h"

#include <cstdlib>
#include <cstring>
#include <functional>
#include <string>

#include "tools/service/json_response.h"

namespace {

// The one response that needs no memory.
constexpr char kOutOfMemory[] = R"({"status":"error","error":"out of memory"})";

}  // namespace

const char* gavotte_serve(const char* request, gavotte_progress progress,
                          void* context) {
  namespace service = gavotte::service;
  const char* response = nullptr;
  service::Guard([&] {
    std::function<bool(const service::Progress&)> on_progress;
    if (progress != nullptr) {
      on_progress = [=](const service::Progress& now) {
        return progress(context, now.fraction, now.count) == 0;
      };
    }
    response = strdup(service::Respond(request != nullptr ? request : "null",
                                       {.on_progress = on_progress})
                          .c_str());
  }).IgnoreError();
  return response != nullptr ? response : kOutOfMemory;
}

void gavotte_free(const char* response) {
  if (response != kOutOfMemory) std::free(const_cast<char*>(response));
}

const char* gavotte_version() { return GAVOTTE_VERSION; }
