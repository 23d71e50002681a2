// Texts that wait, and come back sorted. Beyond the first few megabytes they
// wait in a temporary file, and take 16 bytes of memory each.

#ifndef DLX_BASE_SPOOL_H_
#define DLX_BASE_SPOOL_H_

#include <cstdint>
#include <cstdio>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace gavotte::base {

class Spool {
 public:
  // A failure shows in `Replay`.
  void Add(int key, std::string_view text);
  size_t CountOf(int key) const;

  // In the order of the keys, and for equal keys in that of their adding, until
  // `take` returns false.
  absl::Status Replay(
      const std::function<bool(int key, std::string_view text)>& take) const;

 private:
  struct Extent {
    uint64_t start;
    uint64_t size;
  };
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::string head_;  // The first texts. The file has the rest.
  std::unique_ptr<std::FILE, Closer> file_;
  uint64_t size_ = 0;
  int error_ = 0;
  std::map<int, std::deque<Extent>> extents_;
};

}  // namespace gavotte::base

#endif  // DLX_BASE_SPOOL_H_
