#include "sudoku/render/entry.h"

#include <cstring>
#include <type_traits>
#include <vector>

#include "absl/strings/str_cat.h"

namespace gavotte::sudoku::rendering {
namespace {

// Calls `visit` for each field, so that packing and unpacking agree.
template <typename SomeEntry, typename Visitor>
void VisitEntry(SomeEntry& entry, Visitor&& visit) {
  auto& picture = entry.picture;
  [&](auto&... fields) { (visit(fields), ...); }(
      entry.number, entry.title, entry.details, entry.listing, picture.svg,
      picture.width, picture.height, picture.has_small_print, picture.own_words,
      picture.words, picture.is_whole);
}

// A number is its bytes. A string or a list is its size, and then its content.
struct EntryPacker {
  template <typename Field>
  void operator()(const Field& field) {
    if constexpr (std::is_arithmetic_v<Field>) {
      bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
    } else if constexpr (std::is_same_v<Field, std::string>) {
      (*this)(field.size());
      bytes += field;
    } else {
      (*this)(field.size());
      for (const auto& item : field) (*this)(item);
    }
  }

  std::string& bytes;
};

struct EntryUnpacker {
  template <typename Field>
  void operator()(Field& field) {
    if constexpr (std::is_arithmetic_v<Field>) {
      std::memcpy(&field, Take(sizeof field).data(), sizeof field);
    } else {
      size_t size = 0;
      (*this)(size);
      if constexpr (std::is_same_v<Field, std::string>) {
        field = Take(size);
      } else {
        field.resize(size);
        for (auto& item : field) (*this)(item);
      }
    }
  }

  std::string_view Take(size_t size) {
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return taken;
  }

  std::string_view bytes;
};

}  // namespace

std::string Entry::Pack() const {
  std::string bytes;
  VisitEntry(*this, EntryPacker{bytes});
  return bytes;
}

Entry Entry::Unpack(std::string_view packed) {
  Entry entry;
  VisitEntry(entry, EntryUnpacker{packed});
  return entry;
}

std::string Entry::Name() const {
  return absl::StrCat(number, title.empty() ? "" : ". ", title);
}

std::string Entry::Caption() const { return Name() + details; }

}  // namespace gavotte::sudoku::rendering
