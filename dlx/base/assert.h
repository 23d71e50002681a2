// Assertions on the program's own invariants.
//
// The CMake option GAVOTTE_ASSERTIONS switches them on, as the sanitizer builds
// do. Otherwise a condition is compiled but never evaluated, so it may be slow.
// Faulty input is never a matter for an assertion: it gets a status.

#ifndef DLX_BASE_ASSERT_H_
#define DLX_BASE_ASSERT_H_

#include <cstdio>
#include <cstdlib>

namespace gavotte::base {

#ifdef GAVOTTE_ASSERTIONS
inline constexpr bool kAssertions = true;
#else
inline constexpr bool kAssertions = false;
#endif

[[noreturn]] inline void FailAssertion(const char* file, int line,
                                       const char* condition) {
  std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
  std::abort();
}

#define GAVOTTE_ASSERT(...)                       \
  (!::gavotte::base::kAssertions || (__VA_ARGS__) \
       ? void()                                   \
       : ::gavotte::base::FailAssertion(__FILE__, __LINE__, #__VA_ARGS__))

}  // namespace gavotte::base

#endif  // DLX_BASE_ASSERT_H_
