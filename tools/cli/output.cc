#include "tools/cli/output.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <new>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

std::atomic<const std::string*> open_temporary = nullptr;

absl::Status CannotWrite(const std::string& name, int error) {
  return absl::UnavailableError(absl::StrCat(
      "cannot write to ", name, ": ", std::generic_category().message(error)));
}

bool IsAmong(const struct stat& file, const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    struct stat other = {};
    const int result = input == "-" ? fstat(STDIN_FILENO, &other)
                                    : stat(input.c_str(), &other);
    if (result == 0 && other.st_dev == file.st_dev &&
        other.st_ino == file.st_ino)
      return true;
  }
  return false;
}

mode_t NewFileMode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// The descriptor that a path such as /dev/fd/3 names, or -1. Opening it afresh
// would lose its position, and whether it appends.
int DescriptorOf(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout")
    return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  absl::string_view rest = path;
  int descriptor = -1;
  const bool names_one = absl::ConsumePrefix(&rest, "/dev/fd/") ||
                         absl::ConsumePrefix(&rest, "/proc/self/fd/");
  return names_one && absl::SimpleAtoi(rest, &descriptor) ? descriptor : -1;
}

// Where symbolic links lead, even if nothing is there yet.
std::filesystem::path Resolved(std::filesystem::path path,
                               std::error_code& error) {
  constexpr int kMostLinks = 40;
  std::error_code absent;
  for (int links = 0; !error && is_symlink(symlink_status(path, absent));
       ++links) {
    path = path.parent_path() / read_symlink(path, error);
    if (links == kMostLinks)
      error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
  }
  return path;
}

// "best.partial.json" for "best.json", or "best.partial2.json" if that exists.
std::string FreeNameBeside(const std::filesystem::path& target) {
  const std::string name = target.filename();
  const size_t dot = std::min(name.find('.', 1), name.size());
  std::error_code absent;
  for (int number = 1;; ++number) {
    const std::filesystem::path path =
        target.parent_path() /
        absl::StrCat(name.substr(0, dot), ".partial",
                     number == 1 ? "" : absl::StrCat(number), name.substr(dot));
    if (!exists(symlink_status(path, absent))) return path;
  }
}

}  // namespace

class Output::Gzip {
 public:
  Gzip() {
    constexpr int kWindowWithGzipHeader = 15 + 16;
    constexpr int kMemoryLevel = 8;
    if (deflateInit2(&stream_, Z_BEST_SPEED, Z_DEFLATED, kWindowWithGzipHeader,
                     kMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
      throw std::bad_alloc();
  }
  Gzip(const Gzip&) = delete;
  Gzip& operator=(const Gzip&) = delete;
  ~Gzip() { deflateEnd(&stream_); }

  void Pack(std::string_view text, bool is_last, Output& output) {
    std::array<char, 1 << 16> packed;
    do {
      const std::string_view piece = text.substr(0, packed.size());
      text.remove_prefix(piece.size());
      stream_.next_in = reinterpret_cast<const Bytef*>(piece.data());
      stream_.avail_in = piece.size();
      do {
        stream_.next_out = reinterpret_cast<Bytef*>(packed.data());
        stream_.avail_out = packed.size();
        deflate(&stream_, is_last && text.empty() ? Z_FINISH : Z_NO_FLUSH);
        output.WriteRaw({packed.data(), packed.size() - stream_.avail_out});
      } while (stream_.avail_out == 0);
    } while (!text.empty());
  }

 private:
  z_stream stream_ = {};
};

Output::Output() = default;

Output::~Output() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
  if (open_temporary == &temporary_) RemoveTemporaryFile();
}

void Output::RemoveTemporaryFile() {
  const std::string* const path = open_temporary.exchange(nullptr);
  if (path != nullptr && !path->empty()) unlink(path->c_str());
}

absl::Status Output::Open(const std::string& path,
                          const std::vector<std::string>& inputs) {
  if (absl::EndsWithIgnoreCase(path, ".gz")) gzip_ = std::make_unique<Gzip>();
  const int given = DescriptorOf(path);
  if (given != STDOUT_FILENO) name_ = path;
  struct stat file = {};
  const bool exists =
      (given >= 0 ? fstat(given, &file) : stat(path.c_str(), &file)) == 0;
  if (exists && S_ISREG(file.st_mode) && IsAmong(file, inputs)) {
    return absl::InvalidArgumentError(
        absl::StrCat(name_, " is also an input, which writing would destroy"));
  }
  if (given == STDOUT_FILENO) return absl::OkStatus();

  if (given >= 0 || (exists && !S_ISREG(file.st_mode))) {
    descriptor_ =
        given >= 0 ? dup(given) : open(path.c_str(), O_WRONLY | O_CLOEXEC);
    return descriptor_ < 0 ? CannotWrite(name_, errno) : absl::OkStatus();
  }
  if (exists && access(path.c_str(), W_OK) != 0)
    return CannotWrite(name_, errno);
  // Through any symbolic link, which is to stay one.
  std::error_code error;
  target_ = Resolved(path, error);
  if (error) return CannotWrite(name_, error.value());
  std::string temporary =
      std::filesystem::path(target_).replace_filename(".gavotte-XXXXXX");
  descriptor_ = mkstemp(temporary.data());
  if (descriptor_ < 0) return CannotWrite(name_, errno);
  temporary_ = std::move(temporary);
  open_temporary = &temporary_;
  fchmod(descriptor_, exists ? file.st_mode & 0777 : NewFileMode());
  return absl::OkStatus();
}

bool Output::Write(std::string_view text) {
  if (gzip_) {
    gzip_->Pack(text, /*is_last=*/false, *this);
  } else {
    WriteRaw(text);
  }
  return error_ == 0;
}

void Output::WriteRaw(std::string_view bytes) {
  while (!bytes.empty() && error_ == 0) {
    const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd request = {descriptor_, POLLOUT, 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      error_ = errno;
      StopFlag() = true;
    }
  }
}

void Output::PutInPlace(Extent extent) {
  if (extent == Extent::kWorthless)
    return Warn(absl::StrCat(name_, " was not written"));
  const std::string path =
      extent == Extent::kWhole ? target_ : FreeNameBeside(target_);
  if (fsync(descriptor_) != 0 ||
      std::rename(temporary_.c_str(), path.c_str()) != 0) {
    error_ = errno;
    return;
  }
  temporary_.clear();
  if (extent == Extent::kCutShort)
    Warn(absl::StrCat(name_, " was not written; the unfinished result is in ",
                      path));
}

Exit Output::Close(Exit exit, Extent extent) {
  if (WasInterrupted()) {
    Warn("interrupted");
    return Exit::kCancelled;
  }
  if (gzip_) gzip_->Pack("", /*is_last=*/true, *this);
  if (error_ == 0 && !temporary_.empty()) PutInPlace(extent);
  // A reader that has seen enough, such as `head`, wants no complaint.
  if (error_ == EPIPE) return Exit::kError;
  return error_ == 0 ? exit : Fail(CannotWrite(name_, error_));
}

}  // namespace gavotte::cli
