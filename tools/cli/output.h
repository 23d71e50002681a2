// Standard output, or a file that appears whole or not at all.

#ifndef TOOLS_CLI_OUTPUT_H_
#define TOOLS_CLI_OUTPUT_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "tools/cli/command.h"
#include "tools/cli/common_flags.h"

namespace gavotte::cli {

class Output {
 public:
  Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  // An empty path, or "-", is standard output, and one that ends in .gz gets
  // gzip. Refuses to write to an input.
  absl::Status Open(const OutputFlags& flags,
                    const std::vector<std::string>& inputs);

  // For a process that must end without unwinding.
  static void RemoveTemporaryFile();

  // Buffered only for gzip. A failure sets the stop flag, and `Close` reports
  // it.
  bool Write(std::string_view text);

  // Ends a run that would exit with `exit`, and returns its real exit code.
  // Puts the file in place if it is `whole`, and nothing went wrong here.
  Exit Close(Exit exit, bool whole = true);

 private:
  class Gzip;

  absl::Status OpenPath(const std::string& path,
                        const std::vector<std::string>& inputs);
  void WriteRaw(std::string_view bytes);

  std::unique_ptr<Gzip> gzip_;
  int descriptor_ = 1;
  int error_ = 0;
  std::string name_ = "standard output";
  std::string target_;
  std::string temporary_;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_OUTPUT_H_
