// Replaces LAPACK's handler for illegal arguments, as LAPACK invites programs
// to. Its own prints with Fortran's runtime, which the command would then have
// to load at every start.

#include <cstdio>
#include <cstdlib>

extern "C" void xerbla_() {  // NOLINT(readability-identifier-naming)
  std::fputs("gavotte: internal error in LAPACK\n", stderr);
  std::abort();
}
