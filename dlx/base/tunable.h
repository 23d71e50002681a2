// Numbers that trade one cost against another, and that tests can set.
//
// Each library lists its own in internal/tuning.inc, in rows of the form
//
//   TUNABLE(type, name, default, least, most, "meaning")
//
// To the library each is a constant. Tests change them by
// tests/support/tuning.h, so that small problems reach what otherwise only
// large ones do. Nothing else may, since searches read them without a lock.

#ifndef DLX_BASE_TUNABLE_H_
#define DLX_BASE_TUNABLE_H_

// Makes a row into a variable and a read-only name for it. The variable is
// hidden, so that a shared library too reads it with one instruction.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define GAVOTTE_DEFINE_TUNABLE(type, name, value, least, most, meaning)   \
  static_assert(type{least} <= type{value} && type{value} <= type{most}); \
  namespace settable {                                                    \
  [[gnu::visibility("hidden")]] inline type name = value;                 \
  }                                                                       \
  inline constexpr const type& name = settable::name;
// NOLINTEND(bugprone-macro-parentheses)

#endif  // DLX_BASE_TUNABLE_H_
