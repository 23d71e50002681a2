#include "sudoku/forms/setters/lz_string.h"

#include <bit>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "dlx/base/text.h"
#include "sudoku/forms/setters/setter_puzzle.h"
#include "sudoku/forms/values/json_tape.h"
#include "utf8.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// The first three codes are commands. The others number the phrases.
enum Code : uint8_t { kNewByte, kNewUnit, kEnd, kFirstPhrase };

// Numbers go lowest bit first, into characters that fill from the top.
class BitWriter {
 public:
  void Write(size_t number, int bits) {
    for (int bit = 0; bit < bits; ++bit, ++count_) {
      if (count_ % 6 == 0) sextets_ += '\0';
      sextets_.back() = static_cast<char>(
          sextets_.back() | (number >> bit & 1) << (5 - count_ % 6));
    }
  }

  std::string Finish() && {
    if (count_ % 6 == 0) sextets_ += '\0';
    for (char& sextet : sextets_) sextet = kBase64[sextet];
    return sextets_.append(-sextets_.size() % 4, '=');
  }

 private:
  std::string sextets_;
  size_t count_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view text) : text_(text) {}

  // Nothing at the end, or at a character that is not base 64.
  std::optional<size_t> Read(int bits) {
    size_t number = 0;
    for (int bit = 0; bit < bits; ++bit, ++count_) {
      if (count_ % 6 == 0)
        sextet_ = count_ / 6 < text_.size() ? kBase64.find(text_[count_ / 6])
                                            : kBase64.npos;
      if (sextet_ == kBase64.npos) return std::nullopt;
      number |= (sextet_ >> (5 - count_ % 6) & 1) << bit;
    }
    return number;
  }

 private:
  std::string_view text_;
  size_t count_ = 0;
  size_t sextet_ = 0;
};

}  // namespace

std::string CompressToBase64(std::string_view text) {
  const std::u16string units = utf8::utf8to16(text::ToUtf8(text));
  // A phrase is a shorter one, or none, and one more unit.
  std::map<std::pair<size_t, char16_t>, size_t> phrases;
  size_t num_codes = kFirstPhrase;
  BitWriter out;
  size_t last = 0;  // The code of the last phrase.
  const auto width = [&] {
    return std::bit_width(num_codes - (last == 0 ? 1 : 0));
  };
  for (size_t at = 0; at < units.size();) {
    const int bits = width();
    const char16_t unit = units[at];
    // A new unit gets its code before the phrase that it ends.
    const bool is_new = !phrases.contains({0, unit});
    if (is_new) phrases[{0, unit}] = num_codes++;
    if (last != 0) phrases[{last, unit}] = num_codes++;
    last = phrases[{0, units[at++]}];
    if (is_new) {
      out.Write(unit < 256 ? kNewByte : kNewUnit, bits);
      out.Write(unit, unit < 256 ? 8 : 16);
      continue;
    }
    for (; at < units.size() && phrases.contains({last, units[at]}); ++at)
      last = phrases[{last, units[at]}];
    out.Write(last, bits);
  }
  out.Write(kEnd, width());
  return std::move(out).Finish();
}

absl::StatusOr<std::string> DecompressFromBase64(std::string_view packed,
                                                 size_t most_units) {
  struct Phrase {
    size_t start;  // In `units`.
    size_t length;
  };
  std::vector<Phrase> phrases(kFirstPhrase);
  std::u16string units;
  BitReader in(packed);
  // The phrase after the last code is that code's, and the first unit of the
  // next. So it is known only now, and the next code may already name it.
  for (std::optional<Phrase> last;;) {
    const std::optional<size_t> code =
        in.Read(std::bit_width(phrases.size() - (last ? 0 : 1)));
    if (!code || *code > phrases.size() || (*code == phrases.size() && !last))
      break;
    if (*code == kEnd) return FromUtf16(units);
    Phrase now = {units.size(), 1};
    if (*code < kEnd) {
      const std::optional<size_t> unit = in.Read(*code == kNewByte ? 8 : 16);
      if (!unit) break;
      units += static_cast<char16_t>(*unit);
      phrases.push_back(now);
    }
    if (last) phrases.push_back({last->start, last->length + 1});
    if (*code > kEnd) {
      const Phrase known = phrases[*code];
      if (units.size() + known.length > most_units)
        return absl::InvalidArgumentError(absl::StrCat(
            "the link expands to more than ", most_units, " characters"));
      for (size_t i = 0; i < known.length; ++i) units += units[known.start + i];
      now.length = known.length;
    }
    last = now;
  }
  return absl::InvalidArgumentError("the link is damaged or cut short");
}

absl::StatusOr<std::string> DecompressLink(std::string_view payload) {
  // The largest public puzzles take a twentieth of this.
  constexpr size_t kMostUnits = size_t{2} << 20;
  // A plus may have become a space, and some links have the alphabet that is
  // safe in an address.
  return DecompressFromBase64(
      absl::StrReplaceAll(Unescaped(payload), {{" ", "+"}, {"-", "/"}}),
      kMostUnits);
}

}  // namespace gavotte::sudoku::forms
