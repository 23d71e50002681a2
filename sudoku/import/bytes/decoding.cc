#include "sudoku/import/bytes/decoding.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "sudoku/forms/values/json_tape.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr size_t kPieceBytes = size_t{1} << 16;

// Converts its source if it recognises it, and otherwise passes it on.
class Filter : public ByteSource {
 public:
  explicit Filter(std::unique_ptr<ByteSource> source)
      : source_(std::move(source)) {}

  bool Ready(int milliseconds) final {
    return !output_.empty() || !hungry_ || source_->Ready(milliseconds);
  }

  absl::StatusOr<size_t> Read(std::span<char> buffer) final {
    if (output_.empty() && converts_ == false) return source_->Read(buffer);
    if (output_.empty() && failure_.ok()) failure_ = Advance();
    // What came before a fault is still worth reading.
    if (output_.empty() && !failure_.ok()) return failure_;
    const size_t count = output_.copy(buffer.data(), buffer.size());
    output_.erase(0, count);
    hungry_ &= failure_.ok();
    return count;
  }

  bool ended() const final {
    return source_->ended() && hungry_ && output_.empty() &&
           converts_.has_value();
  }
  double progress() const final { return source_->progress(); }

 protected:
  virtual bool Recognises(std::string_view start) = 0;
  // Removes what it has used from `input`. May leave some for a later call.
  virtual absl::Status Convert(std::string_view& input,
                               std::string& output) = 0;
  virtual bool IsWhole(std::string_view unused) const = 0;

 private:
  absl::Status Advance() {
    if (hungry_ && !source_->ended()) {
      const size_t held = input_.size();
      input_.resize(held + kPieceBytes);
      const absl::StatusOr<size_t> count =
          source_->Read({&input_[held], kPieceBytes});
      input_.resize(held + count.value_or(0));
      if (!count.ok()) return count.status();
    }
    if (!converts_) {
      if (input_.size() < 4 && !source_->ended()) return absl::OkStatus();
      converts_ = Recognises(input_);
    }
    if (!*converts_) {
      output_ = std::move(input_);
      return absl::OkStatus();
    }
    std::string_view rest = input_;
    absl::Status status = Convert(rest, output_);
    input_.erase(0, input_.size() - rest.size());
    hungry_ = output_.empty();
    if (status.ok() && hungry_ && source_->ended() && !IsWhole(input_)) {
      return absl::DataLossError("the file is truncated");
    }
    return status;
  }

  std::unique_ptr<ByteSource> source_;
  std::optional<bool> converts_;
  bool hungry_ = true;  // Whether it can do nothing without more input.
  std::string input_;
  std::string output_;
  absl::Status failure_;
};

class GzipFilter final : public Filter {
 public:
  using Filter::Filter;
  GzipFilter(const GzipFilter&) = delete;
  GzipFilter& operator=(const GzipFilter&) = delete;
  ~GzipFilter() override { inflateEnd(&stream_); }

 private:
  bool Recognises(std::string_view start) override {
    constexpr int kGzipOnly = 16;
    return start.starts_with("\x1F\x8B") &&
           inflateInit2(&stream_, kGzipOnly + MAX_WBITS) == Z_OK;
  }

  absl::Status Convert(std::string_view& input, std::string& output) override {
    output.resize(kPieceBytes);
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = input.size();
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = output.size();
    int result = Z_OK;
    while (stream_.avail_out > 0 &&
           (result == Z_OK || result == Z_STREAM_END)) {
      // Tapes and archives pad a file with zeros.
      for (; member_ended_ && stream_.avail_in > 0 && *stream_.next_in == 0;
           --stream_.avail_in)
        ++stream_.next_in;
      if (member_ended_ && stream_.avail_in == 0) break;
      if (member_ended_) inflateReset(&stream_);  // Files that were joined.
      result = inflate(&stream_, Z_NO_FLUSH);
      member_ended_ = result == Z_STREAM_END;
    }
    packed_ += input.size() - stream_.avail_in;
    input.remove_prefix(input.size() - stream_.avail_in);
    output.resize(output.size() - stream_.avail_out);
    unpacked_ += output.size();
    if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
      return absl::DataLossError("the gzip data is damaged");
    }
    if (unpacked_ > std::max(kFreelyUnpackedBytes, kMaxExpansion * packed_)) {
      return absl::ResourceExhaustedError(
          absl::StrCat("the gzip data expands more than ", kMaxExpansion,
                       " times; if that is right, unpack it first"));
    }
    return absl::OkStatus();
  }

  bool IsWhole(std::string_view /*unused*/) const override {
    return member_ended_;
  }

  z_stream stream_ = {};
  bool member_ended_ = false;
  uint64_t packed_ = 0;
  uint64_t unpacked_ = 0;
};

class Utf16Filter final : public Filter {
 public:
  using Filter::Filter;

 private:
  // Without a byte order mark, by the zeros between the first two characters.
  bool Recognises(std::string_view start) override {
    const auto is_ascii = [start](size_t low, size_t high) {
      return start.size() >= 4 && start[low] != 0 && start[low + 2] != 0 &&
             start[high] == 0 && start[high + 2] == 0;
    };
    big_endian_ = start.starts_with("\xFE\xFF") || is_ascii(1, 0);
    return big_endian_ || start.starts_with("\xFF\xFE") || is_ascii(0, 1);
  }

  absl::Status Convert(std::string_view& input, std::string& output) override {
    std::u16string units;
    for (size_t at = 0; at + 1 < input.size(); at += 2) {
      const uint8_t high = input[big_endian_ ? at : at + 1];
      const uint8_t low = input[big_endian_ ? at + 1 : at];
      units += static_cast<char16_t>(high << 8 | low);
    }
    // The other half of a surrogate pair may be still to come.
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();
    input.remove_prefix(2 * units.size());
    output += FromUtf16(units);
    return absl::OkStatus();
  }

  bool IsWhole(std::string_view unused) const override {
    return unused.empty();
  }

  bool big_endian_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> Decoded(std::unique_ptr<ByteSource> source) {
  return std::make_unique<Utf16Filter>(
      std::make_unique<GzipFilter>(std::move(source)));
}

}  // namespace gavotte::sudoku::forms::importer
