#include "sudoku/import/bytes/utf16.h"

#include <iconv.h>

#include <cerrno>
#include <memory>
#include <type_traits>

namespace gavotte::sudoku::forms::importer {

void AppendFromUtf16(std::string_view& bytes, std::endian order,
                     std::string& out) {
  using Converter =
      std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;
  thread_local const Converter from_big(iconv_open("UTF-8", "UTF-16BE"),
                                        iconv_close);
  thread_local const Converter from_little(iconv_open("UTF-8", "UTF-16LE"),
                                           iconv_close);
  while (true) {
    char* in = const_cast<char*>(bytes.data());
    size_t unread = bytes.size();
    size_t room = unread / 2 * 3;  // Two bytes become at most three.
    out.resize(out.size() + room);
    char* next = out.data() + out.size() - room;
    const size_t result =
        iconv((order == std::endian::big ? from_big : from_little).get(), &in,
              &unread, &next, &room);
    const bool invalid = result == static_cast<size_t>(-1) && errno == EILSEQ;
    out.resize(out.size() - room);
    bytes.remove_prefix(bytes.size() - unread);
    if (!invalid) return;
    out += "\uFFFD";
    bytes.remove_prefix(2);
  }
}

}  // namespace gavotte::sudoku::forms::importer
