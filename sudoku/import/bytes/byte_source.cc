#include "sudoku/import/bytes/byte_source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace gavotte::sudoku::forms::importer {
namespace {

absl::Status LastError() {
  return absl::UnavailableError(std::generic_category().message(errno));
}

class FileSource final : public ByteSource {
 public:
  explicit FileSource(int descriptor) : descriptor_(descriptor) {
    struct stat info = {};
    if (fstat(descriptor, &info) == 0 && S_ISREG(info.st_mode))
      size_ = info.st_size;
  }
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override {
    if (descriptor_ != STDIN_FILENO) close(descriptor_);
  }

  bool Ready(int milliseconds) override {
    pollfd request = {descriptor_, POLLIN, 0};
    return size_ > 0 || poll(&request, 1, milliseconds) > 0;
  }

  absl::StatusOr<size_t> Read(std::span<char> buffer) override {
    const ssize_t count = read(descriptor_, buffer.data(), buffer.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return 0;
    if (count < 0) return LastError();
    ended_ = count == 0;
    position_ += count;
    return count;
  }

  bool ended() const override { return ended_; }

  double progress() const override {
    return size_ > 0
               ? static_cast<double>(position_) / static_cast<double>(size_)
               : 0;
  }

 private:
  int descriptor_;
  int64_t size_ = 0;
  int64_t position_ = 0;
  bool ended_ = false;
};

class StringSource final : public ByteSource {
 public:
  StringSource(std::string text, size_t piece)
      : text_(std::move(text)), piece_(piece) {}

  bool Ready(int /*milliseconds*/) override { return true; }

  absl::StatusOr<size_t> Read(std::span<char> buffer) override {
    const size_t count =
        text_.copy(buffer.data(), std::min(buffer.size(), piece_), position_);
    position_ += count;
    return count;
  }

  bool ended() const override { return position_ == text_.size(); }
  double progress() const override { return 0; }

 private:
  std::string text_;
  size_t piece_;
  size_t position_ = 0;
};

}  // namespace

absl::StatusOr<std::unique_ptr<ByteSource>> OpenFile(const std::string& path) {
  const int descriptor =
      path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return LastError();
  return std::make_unique<FileSource>(descriptor);
}

std::unique_ptr<ByteSource> NewStringSource(std::string text, size_t piece) {
  return std::make_unique<StringSource>(std::move(text), piece);
}

}  // namespace gavotte::sudoku::forms::importer
