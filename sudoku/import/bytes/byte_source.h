// Where a reader's bytes come from.

#ifndef SUDOKU_IMPORT_BYTES_BYTE_SOURCE_H_
#define SUDOKU_IMPORT_BYTES_BYTE_SOURCE_H_

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "absl/status/statusor.h"

namespace gavotte::sudoku::forms::importer {

class ByteSource {
 public:
  virtual ~ByteSource() = default;

  // Waits at most so long for `Read` to be able to return at once.
  virtual bool Ready(int milliseconds) = 0;

  // Reads some bytes, perhaps none; `ended` tells whether there can be more.
  virtual absl::StatusOr<size_t> Read(std::span<char> buffer) = 0;
  virtual bool ended() const = 0;

  // The share of the input that was read, or 0 if its size is unknown.
  virtual double progress() const = 0;
};

// "-" is standard input.
absl::StatusOr<std::unique_ptr<ByteSource>> OpenFile(const std::string& path);

// Gives out `text` in pieces of at most `piece` bytes.
std::unique_ptr<ByteSource> NewStringSource(std::string text,
                                            size_t piece = SIZE_MAX);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_BYTES_BYTE_SOURCE_H_
