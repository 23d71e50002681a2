#include "sudoku/file.h"

#include <filesystem>
#include <memory>
#include <utility>
#include <vector>
#include "absl/strings/str_cat.h"
#include "dlx/base/memory.h"
#include "sudoku/import/bytes/decoding.h"

namespace gavotte::sudoku {
namespace {

absl::Status FileTooLarge(size_t max_bytes) {
  return absl::ResourceExhaustedError(
      absl::StrCat("the file is larger than ", max_bytes, " bytes"));
}

absl::StatusOr<std::string> DecodeToEnd(
    std::unique_ptr<forms::importer::ByteSource> bytes, size_t max_bytes,
    const std::atomic<bool>& stop) {
  constexpr int kWaitMilliseconds = 50;
  const auto source = forms::importer::Decoded(std::move(bytes));
  std::string text;
  std::vector<char> buffer(size_t{1} << 16);
  while (!source->ended()) {
    if (stop) return absl::CancelledError("interrupted");
    if (!source->Ready(kWaitMilliseconds)) continue;
    const absl::StatusOr<size_t> count = source->Read(buffer);
    if (!count.ok()) return count.status();
    if (text.size() + *count > max_bytes) return FileTooLarge(max_bytes);
    text.append(buffer.data(), *count);
  }
  return text;
}

}  // namespace

absl::StatusOr<std::string> ReadWholeFile(const std::string& path,
                                          size_t max_bytes,
                                          const std::atomic<bool>& stop) {
  return base::CatchOutOfMemory([&]() -> absl::StatusOr<std::string> {
    std::error_code error;
    if (std::filesystem::file_size(path, error) > max_bytes && !error)
      return FileTooLarge(max_bytes);
    auto file = forms::importer::OpenFile(path);
    if (!file.ok()) return file.status();
    return DecodeToEnd(*std::move(file), max_bytes, stop);
  });
}

absl::StatusOr<std::string> DecodeWholeFile(std::string bytes, size_t max_bytes,
                                            const std::atomic<bool>& stop) {
  return base::CatchOutOfMemory([&] {
    return DecodeToEnd(forms::importer::NewStringSource(std::move(bytes)),
                       max_bytes, stop);
  });
}

}  // namespace gavotte::sudoku
