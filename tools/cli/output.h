// Standard output, or a file that appears whole or not at all.

#ifndef TOOLS_CLI_OUTPUT_H_
#define TOOLS_CLI_OUTPUT_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "tools/cli/command.h"

namespace gavotte::cli {

using service::Extent;

class Output {
 public:
  Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  // An empty path, or "-", is standard output, and one that ends in .gz gets
  // gzip. Refuses to write to an input.
  absl::Status Open(const std::string& path,
                    const std::vector<std::string>& inputs);

  // For a process that must end without unwinding.
  static void RemoveTemporaryFile();

  // Buffered only for gzip. A failure sets the stop flag, and `Close` reports
  // it.
  bool Write(std::string_view text);

  // Ends a run that would exit with `exit`, and returns its real exit code.
  // Only a whole result replaces the file. One that was cut short goes beside
  // it.
  Exit Close(Exit exit, Extent extent);

 private:
  class Gzip;

  void WriteRaw(std::string_view bytes);
  void PutInPlace(Extent extent);

  std::unique_ptr<Gzip> gzip_;
  int descriptor_ = 1;
  int error_ = 0;
  std::string name_ = "standard output";
  std::string target_;
  std::string temporary_;
};

}  // namespace gavotte::cli

#endif  // TOOLS_CLI_OUTPUT_H_
