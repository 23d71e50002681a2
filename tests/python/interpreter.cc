// Python itself, built with the same flags as the module. A sanitizer's runtime
// must be in the program from its start, which the system's Python cannot
// offer.

#include <Python.h>

int main(int argc, char** argv) { return Py_BytesMain(argc, argv); }

// Python frees little at exit, on purpose.
extern "C" int __lsan_is_turned_off() {  // NOLINT(bugprone-reserved-identifier)
  return 1;
}
