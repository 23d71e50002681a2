// The options that commands on puzzles and on exact-cover problems share.

#ifndef TOOLS_CLI_COMMON_FLAGS_H_
#define TOOLS_CLI_COMMON_FLAGS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "dlx/limits.h"
#include "tools/cli/command.h"

namespace gavotte::cli {

class OutputFlags {
 public:
  // The first of `formats` is the default.
  void Declare(Command& command, std::vector<std::string> formats);
  // For a command that chooses the form in a way of its own.
  void DeclarePath(Command& command);

  void set_default(const std::string& format);
  // The form that such a command has chosen, which the path must not belie.
  void set_only(const std::string& format) { formats_ = {format}; }

  const std::string& path() const { return path_; }
  // As asked for, or else by the extension of the path.
  std::string format() const;
  // The one before any .gz: in lower case, without the dot, and by the name
  // that `--format` would use.
  std::string extension() const;
  bool is_gzip() const;
  // Fails if the path promises a form that the file would not have.
  absl::Status ValidateExtension() const;

 private:
  std::vector<std::string> formats_;
  std::string format_;
  std::string path_;
};

class SearchFlags {
 public:
  SearchFlags();
  void DeclareThreads(Command& command);
  // `subject` is what each limit applies to.
  void DeclareLimits(Command& command, const std::string& subject);
  void DeclareStats(Command& command);

  void set_timeout(absl::Duration timeout) { limits_.timeout = timeout; }

  int threads() const { return static_cast<int>(threads_); }
  const dlx::Limits& limits() const { return limits_; }
  bool stats() const { return stats_; }

 private:
  uint64_t threads_;
  dlx::Limits limits_;
  bool stats_ = false;
};

// At most once.
void WarnIfNoSatEngine();

// With three figures and a unit, such as "1.25 ms".
std::string FormatSeconds(double seconds);

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_COMMON_FLAGS_H_
