#include <gmp.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#include "dlx/base/isa.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/signals.h"

namespace {

[[noreturn]] void ExitOutOfMemory() {
  gavotte::cli::Output::RemoveTemporaryFile();
  std::fputs("gavotte: out of memory\n", stderr);
  std::_Exit(static_cast<int>(gavotte::cli::Exit::kError));
}

// GMP's own functions abort if memory runs out, and it lets ours neither fail
// nor throw.
void* Reallocate(void* memory, size_t /*old_size*/, size_t size) {
  void* const moved = std::realloc(memory, size);
  if (moved == nullptr) ExitOutOfMemory();
  return moved;
}
void* Allocate(size_t size) { return Reallocate(nullptr, 0, size); }

// The service catches what it can. Memory may also run out before or after it,
// or in a library's destructor, and that ends up here.
[[noreturn]] void OnTerminate() {
  gavotte::cli::Output::RemoveTemporaryFile();
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc&) {
    ExitOutOfMemory();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gavotte: internal error: %s\n", error.what());
  }
  std::abort();
}

}  // namespace

int main(int argc, char** argv) {
  namespace cli = gavotte::cli;
  const char* const cap = std::getenv("GAVOTTE_ISA");
  if (cap != nullptr && *cap != '\0' && !gavotte::base::ParseIsa(cap))
    return static_cast<int>(
        cli::Fail("GAVOTTE_ISA must be baseline, avx2 or avx512"));
  mp_set_memory_functions(Allocate, Reallocate, nullptr);
  std::set_terminate(OnTerminate);
  cli::InstallSignalHandlers();
  return static_cast<int>(
      cli::Command::Run(cli::WholeProgram(), {argv + 1, argv + argc}));
}
