// The service's JSON form as a WebAssembly module. package/src/engine.ts is the
// other side.

#include <gmp.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "tools/service/json_response.h"

#define GAVOTTE_IMPORT(name) __attribute__((import_name(#name)))
#define GAVOTTE_EXPORT(name) __attribute__((export_name(#name)))

extern "C" {
// These two return whether to go on.
GAVOTTE_IMPORT(write) bool HostWrite(const char* text, size_t size);
GAVOTTE_IMPORT(progress) bool HostProgress(double fraction, double count);
GAVOTTE_IMPORT(finish) void HostFinish(const char* response, size_t size);
// It throws in JavaScript, which then drops this instance.
[[noreturn]] GAVOTTE_IMPORT(out_of_memory) void HostOutOfMemory();
}

namespace {

namespace service = gavotte::service;

enum Slot : uint8_t { kRequest, kInputName, kInput, kNumSlots };

std::string& TextIn(int slot) {
  static auto* const slots = new std::string[kNumSlots];
  return slots[slot];
}

void* Reallocate(void* memory, size_t /*old_size*/, size_t size) {
  void* const moved = std::realloc(memory, size);
  if (moved == nullptr) HostOutOfMemory();
  return moved;
}
void* Allocate(size_t size) { return Reallocate(nullptr, 0, size); }

}  // namespace

// Room for the caller to fill before `Serve`.
GAVOTTE_EXPORT(reserve) char* Reserve(int slot, size_t size) {
  if (!service::Guard([&] { TextIn(slot).resize(size); }).ok())
    HostOutOfMemory();
  return TextIn(slot).data();
}

GAVOTTE_EXPORT(serve) void Serve(bool has_input) {
  // GMP's own functions would abort.
  mp_set_memory_functions(Allocate, Reallocate, nullptr);
  const auto serve = [&] {
    service::Channels channels{
        .on_progress =
            [](const service::Progress& now) {
              return HostProgress(now.fraction, static_cast<double>(now.count));
            },
        .write =
            [](std::string_view text) {
              return HostWrite(text.data(), text.size());
            }};
    if (has_input)
      channels.input = {std::move(TextIn(kInputName)),
                        std::move(TextIn(kInput))};
    const std::string response =
        service::Respond(TextIn(kRequest), std::move(channels));
    HostFinish(response.data(), response.size());
  };
  if (!service::Guard(serve).ok()) HostOutOfMemory();
}
