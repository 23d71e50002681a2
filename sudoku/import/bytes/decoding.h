// Undoes gzip and UTF-16, which it tells from the first bytes.

#ifndef SUDOKU_IMPORT_BYTES_DECODING_H_
#define SUDOKU_IMPORT_BYTES_DECODING_H_

#include <cstdint>
#include <memory>

#include "sudoku/import/bytes/byte_source.h"

namespace gavotte::sudoku::forms::importer {

// Beyond so many bytes, gzip data may expand only so many times. A bomb
// expands a thousand times, which not even one puzzle repeated does.
inline constexpr uint64_t kFreelyUnpackedBytes = uint64_t{16} << 20;
inline constexpr uint64_t kMaxExpansion = 500;

std::unique_ptr<ByteSource> Decoded(std::unique_ptr<ByteSource> source);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_BYTES_DECODING_H_
