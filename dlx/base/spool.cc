#include "dlx/base/spool.h"

#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace gavotte::base {
namespace {

// It has no name, so nothing is left behind however the process ends.
std::FILE* OpenTemporary() {
  std::error_code ignored;
  std::string path =
      std::filesystem::temp_directory_path(ignored) / "gavotte-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) return nullptr;
  unlink(path.c_str());
  return fdopen(descriptor, "w+");
}

absl::Status SpoolFault(int error) {
  return absl::UnavailableError("cannot use a temporary file: " +
                                std::generic_category().message(error));
}

}  // namespace

void Spool::Add(int key, std::string_view text) {
#ifdef __wasm__
  constexpr size_t kMostBytesInMemory = SIZE_MAX;  // There are no files.
#else
  constexpr size_t kMostBytesInMemory = size_t{4} << 20;
#endif
  if (error_ != 0) return;
  if (size_ + text.size() <= kMostBytesInMemory) {
    head_ += text;
  } else {
    if (!file_) file_.reset(OpenTemporary());
    if (!file_ ||
        std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size())
      error_ = errno;
  }
  extents_[key].push_back({size_, text.size()});
  size_ += text.size();
}

size_t Spool::CountOf(int key) const {
  const auto found = extents_.find(key);
  return found == extents_.end() ? 0 : found->second.size();
}

absl::Status Spool::Replay(
    const std::function<bool(int, std::string_view)>& take) const {
  if (error_ != 0) return SpoolFault(error_);
  if (file_ && std::fflush(file_.get()) != 0) return SpoolFault(errno);
  std::string text;
  for (const auto& [key, extents] : extents_) {
    for (const auto [start, size] : extents) {
      if (start + size <= head_.size()) {
        text.assign(head_, start, size);
      } else {
        text.resize(size);
        const ssize_t count = pread(fileno(file_.get()), text.data(), size,
                                    static_cast<off_t>(start - head_.size()));
        if (count != std::ssize(text))
          return SpoolFault(count < 0 ? errno : EIO);
      }
      if (!take(key, text)) return absl::OkStatus();
    }
  }
  return absl::OkStatus();
}

}  // namespace gavotte::base
