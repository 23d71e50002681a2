#include "tools/cli/output.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "tools/cli/signals.h"

namespace gavotte::cli {
namespace {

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

}  // namespace

Output::~Output() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

absl::Status Output::Open(const std::string& path,
                          const std::vector<std::string>& inputs) {
  const bool standard = path.empty() || path == "-" || path == "/dev/stdout";
  if (!standard) name_ = path;
  struct stat file = {};
  const bool exists =
      (standard ? fstat(descriptor_, &file) : stat(path.c_str(), &file)) == 0;
  if (exists && S_ISREG(file.st_mode) && IsAmong(file, inputs)) {
    return absl::InvalidArgumentError(
        absl::StrCat(name_, " is also an input, which writing would destroy"));
  }
  if (standard) return absl::OkStatus();

  if (exists && !S_ISREG(file.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    return descriptor_ < 0 ? CannotWrite(name_, errno) : absl::OkStatus();
  }
  if (exists && access(path.c_str(), W_OK) != 0)
    return CannotWrite(name_, errno);
  // Through any symbolic link, which is to stay one.
  std::error_code error;
  target_ = exists ? std::filesystem::canonical(path, error).string() : path;
  if (error) return CannotWrite(name_, error.value());
  std::string temporary =
      std::filesystem::path(target_).replace_filename(".gavotte-XXXXXX");
  descriptor_ = mkstemp(temporary.data());
  if (descriptor_ < 0) return CannotWrite(name_, errno);
  temporary_ = temporary;
  fchmod(descriptor_, exists ? file.st_mode & 0777 : NewFileMode());
  return absl::OkStatus();
}

bool Output::Write(std::string_view text) {
  while (!text.empty() && error_ == 0) {
    const ssize_t count = write(descriptor_, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd request = {descriptor_, POLLOUT, 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      error_ = errno;
      StopFlag() = true;
    }
  }
  return error_ == 0;
}

Exit Output::Close(Exit exit, bool whole) {
  if (WasInterrupted()) {
    Warn("interrupted");
    return Exit::kInterrupted;
  }
  if (error_ == 0 && !temporary_.empty()) {
    if (!whole) {
      Warn(absl::StrCat(name_, " was not written"));
    } else if (fsync(descriptor_) == 0 &&
               std::rename(temporary_.c_str(), target_.c_str()) == 0) {
      temporary_.clear();
    } else {
      error_ = errno;
    }
  }
  // A reader that has seen enough, such as `head`, wants no complaint.
  if (error_ == EPIPE) return Exit::kError;
  return error_ == 0 ? exit : Fail(CannotWrite(name_, error_));
}

}  // namespace gavotte::cli
