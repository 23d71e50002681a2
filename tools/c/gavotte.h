// Gavotte for C, and for any language that can call C: a request in JSON, and a
// response in JSON. docs/embedding.md describes both.
//
// All text is UTF-8. Any thread may call these functions at any time.

#ifndef TOOLS_C_GAVOTTE_H_
#define TOOLS_C_GAVOTTE_H_

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Hears of a request at its first chance, and then up to 50 times a second.
// `count` is the puzzles or nodes so far, and `fraction` their share of all, or
// 0 while that is unknown. Any value but 0 cancels the request.
// NOLINTNEXTLINE(modernize-use-using)
typedef int (*gavotte_progress)(void* context, double fraction, uint64_t count);

// Serves a request such as {"command": "check", "input": "1.....2..3.....4"}.
// There is always a response, which reports any fault. Give it to
// `gavotte_free`.
//
// `progress` may be null. It gets `context`, and is called on the caller's
// thread unless the request asks for more `threads`.
const char* gavotte_serve(const char* request, gavotte_progress progress,
                          void* context);

// Does nothing with null.
void gavotte_free(const char* response);

// Such as "0.1.0". It is not to be freed.
const char* gavotte_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif

#endif  // TOOLS_C_GAVOTTE_H_
