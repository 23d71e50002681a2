#include "sudoku/file.h"

#include <filesystem>
#include <new>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "sudoku/import/bytes/decoding.h"

namespace gavotte::sudoku {

absl::StatusOr<std::string> ReadWholeFile(const std::string& path,
                                          size_t max_bytes,
                                          const std::atomic<bool>& stop) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<std::string> {
    constexpr int kWaitMilliseconds = 50;
    absl::Status too_large = absl::ResourceExhaustedError(
        absl::StrCat("the file is larger than ", max_bytes, " bytes"));
    std::error_code error;
    if (std::filesystem::file_size(path, error) > max_bytes && !error)
      return too_large;
    auto file = forms::importer::OpenFile(path);
    if (!file.ok()) return file.status();
    const auto source = forms::importer::Decoded(*std::move(file));
    std::string text;
    std::vector<char> buffer(size_t{1} << 16);
    while (!source->ended()) {
      if (stop) return absl::CancelledError("interrupted");
      if (!source->Ready(kWaitMilliseconds)) continue;
      const absl::StatusOr<size_t> count = source->Read(buffer);
      if (!count.ok()) return count.status();
      if (text.size() + *count > max_bytes) return too_large;
      text.append(buffer.data(), *count);
    }
    return text;
  });
}

}  // namespace gavotte::sudoku
