#include "sudoku/forms/grid/cells.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

// The length of the separator or piece of frame at the front of `text`, or 0.
size_t SeparatorLength(std::string_view text) {
  switch (text[0]) {
    case ',':
    case ';':
    case '|':
    case '!':
    case ':':
    case '+':
    case '/':
    case '\\':
    case '[':
    case ']':
    case '(':
    case ')':
    case '{':
    case '}':
    case '"':
    case '\'':
    case '=':
      return 1;
    case '\xC2':  // No-break space, broken bar.
      return text.starts_with("\u00A0") || text.starts_with("¦") ? 2 : 0;
    case '\xE2':  // The Box Drawing block.
      return text.size() >= 3 && (text[1] == '\x94' || text[1] == '\x95') ? 3
                                                                          : 0;
    default:
      return text::IsSpace(text[0]) ? 1 : 0;
  }
}

Cells Words(std::string_view line) {
  Cells words;
  size_t start = 0;
  for (size_t at = 0; at <= line.size();) {
    const size_t gap = at < line.size() ? SeparatorLength(line.substr(at)) : 1;
    if (gap > 0 && at > start) words.push_back(line.substr(start, at - start));
    at += std::max<size_t>(gap, 1);
    if (gap > 0) start = at;
  }
  return words;
}

bool IsOneCharacter(std::string_view word) {
  return word.size() == 1 || text::Utf8Length(word) == word.size();
}

bool IsOneCell(std::string_view word) {
  if (word.ends_with(".0") && word.size() > 2 && word[0] != '.' &&
      word[0] != '0' && word.size() <= 4) {
    word.remove_suffix(2);
  }
  return word.empty() || IsOneCharacter(word) || IsBlankMark(word) ||
         word == "0.0" ||
         (word.size() == 2 && text::IsDigit(word[0]) && text::IsDigit(word[1]));
}

// Cells between delimiters, where one may be empty. Returns none if the line is
// not of that kind.
Cells DelimitedCells(std::string_view line, char delimiter) {
  if (delimiter != '\t') line = text::Trim(line);
  if (delimiter == '|') {
    if (line.size() < 2 || line.front() != '|' || line.back() != '|') return {};
    line = line.substr(1, line.size() - 2);
  }
  Cells cells;
  for (size_t start = 0; start <= line.size();) {
    const size_t end = std::min(line.find(delimiter, start), line.size());
    const std::string_view field = line.substr(start, end - start);
    start = end + 1;
    if (delimiter == '|' && field.empty()) continue;  // A doubled bar.
    const Cells words = Words(field);
    if (words.size() > 1 || (words.size() == 1 && !IsOneCell(words[0])))
      return {};
    cells.push_back(words.empty() ? field.substr(0, 0) : words[0]);
  }
  return cells;
}

// A row between bars in which a blank is a space, so that only its position
// tells a cell: "| 5 3   |   7   |       |" or "|53 | 7 |   |". None for any
// other line.
Cells CellsByPosition(std::string_view line) {
  const auto bar_length = [](std::string_view text) -> size_t {
    return text.starts_with("│") || text.starts_with("┃") ||
                   text.starts_with("║")
               ? 3
           : text.starts_with('|') ? 1
                                   : 0;
  };
  line = text::Trim(line);
  if (bar_length(line) == 0) return {};
  Cells boxes;
  for (size_t start = bar_length(line), at = start; start < line.size();) {
    if (at == line.size()) return {};
    const size_t bar = bar_length(line.substr(at));
    if (bar > 0 && at > start) boxes.push_back(line.substr(start, at - start));
    at += std::max<size_t>(bar, 1);
    if (bar > 0) start = at;
  }
  if (boxes.size() < 2) return {};
  // Boxes are nearly square, which tells these from a bar after every cell.
  const size_t width = boxes[0].size();
  const auto fits = [&](size_t across) {
    return across >= 2 && across + 1 >= boxes.size() &&
           across <= boxes.size() + 2;
  };
  const bool spaced = width % 2 == 1 && fits(width / 2);
  const auto is_one_cell = [&](std::string_view box) {
    return Words(box).size() <= 1 &&
           (text::Trim(box).empty() || box[width / 2] != ' ');
  };
  if ((!spaced && !fits(width)) ||
      (boxes.size() >= kMinSize &&
       std::all_of(boxes.begin(), boxes.end(), is_one_cell)))
    return {};
  Cells cells;
  for (const std::string_view box : boxes) {
    if (box.size() != width) return {};
    for (size_t i = 0; i < width; ++i) {
      const bool between = spaced && i % 2 == 0;
      if (box[i] != ' ' && (between || !absl::ascii_isalnum(box[i]))) return {};
      if (!between) cells.push_back(box.substr(i, box[i] == ' ' ? 0 : 1));
    }
  }
  return std::count(cells.begin(), cells.end(), "") > 0 ? cells : Cells();
}

// Whether words of several characters are each one cell: numbers above 9, or a
// cell's pencil marks. Otherwise they are groups such as "53. .7. ...".
bool WordsAreCells(const Cells& words) {
  if (words.size() < kMinSize) return false;
  const auto same_length = [&](std::string_view word) {
    return word.size() == words[0].size();
  };
  if (std::all_of(words.begin(), words.end(), IsOneCell)) return true;
  const auto is_marks = [](std::string_view word) {
    if (word.starts_with('u')) word.remove_prefix(1);
    return word.size() == 1 ||
           (word.size() <= 9 &&
            word.find_first_not_of("123456789") == kNowhere);
  };
  if (std::all_of(words.begin(), words.end(), same_length)) {
    return words.size() == 9 && words[0].size() < 9 &&
           std::all_of(words.begin(), words.end(), is_marks);
  }
  return 2 * std::count_if(words.begin(), words.end(),
                           [&](std::string_view word) {
                             return IsOneCell(word) ||
                                    (word.size() < 9 && is_marks(word));
                           }) >
         std::ssize(words);
}

}  // namespace

bool IsBlankMark(std::string_view cell) {
  if (cell.size() == 1) {
    const char c = cell[0];
    return c == '.' || c == '*' || c == '-' || c == '_' || c == '?' ||
           c == ' ' || c == 'x' || c == 'X';
  }
  for (const std::string_view mark : {"", "-1", "null", "None", "NaN", "nan",
                                      "·", "•", "□", "..", "--", "__"}) {
    if (cell == mark) return true;
  }
  return false;
}

int SideOf(size_t num_cells) {
  const auto side = static_cast<size_t>(std::lround(std::sqrt(num_cells)));
  const bool fits =
      side * side == num_cells && side >= kMinSize && side <= kMaxSize;
  return fits ? static_cast<int>(side) : 0;
}

bool IsMarksLength(size_t num_cells) {
  const auto side = static_cast<size_t>(std::lround(std::cbrt(num_cells)));
  return side * side * side == num_cells && side > kMinSize && side <= kMaxSize;
}

SplitLine SplitCells(std::string_view line) {
  if (Cells cells = CellsByPosition(line); !cells.empty())
    return {std::move(cells), true};
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (std::count(line.begin(), line.end(), delimiter) < kMinSize - 1)
      continue;
    Cells cells = DelimitedCells(line, delimiter);
    if (cells.size() >= kMinSize) return {std::move(cells), true};
  }
  Cells words = Words(line);
  // HoDoKu puts a plus before each digit that is no given: "+6+42..1".
  const bool has_placed = line.find('+') != kNowhere &&
                          text::Trim(line).find_first_of(" \t,;|") == kNowhere;
  if (!has_placed && WordsAreCells(words)) return {std::move(words), true};
  SplitLine split;
  split.cells.reserve(line.size());
  for (std::string_view word : words) {
    while (!word.empty()) split.cells.push_back(text::TakeCharacter(word));
  }
  return split;
}

bool LooksLikeCells(const Cells& cells, const Symbols* symbols) {
  const int side = cells.size() > kMaxSize
                       ? static_cast<int>(std::ceil(std::sqrt(cells.size())))
                       : static_cast<int>(cells.size());
  size_t strays = 0;
  size_t lower = 0;
  size_t upper = 0;
  uint32_t seen = 0;
  for (const std::string_view cell : cells) {
    if (IsBlankMark(cell) || text::IsDigit(cell.back()) ||
        (symbols != nullptr && symbols->DigitOf(cell) != 0)) {
      continue;
    }
    if (cell.size() == 1 && absl::ascii_isalpha(cell[0]) &&
        absl::ascii_tolower(cell[0]) - 'a' < side) {
      ++(absl::ascii_islower(cell[0]) ? lower : upper);
      // Words repeat their letters, and a row does not.
      const int letter = absl::ascii_tolower(cell[0]) - 'a';
      const bool in_row =
          cells.size() <= kMaxSize && letter >= SideOf(cells.size());
      strays += in_row && (seen >> letter & 1) != 0 ? 1 : 0;
      seen |= 1 << letter;
    } else {
      ++strays;
    }
  }
  strays += std::min(lower, upper);
  // One stray character is a typing error, but not among very few.
  const size_t tolerated = cells.size() < 8 ? 0 : 1 + cells.size() / 12;
  return cells.size() >= kMinSize && strays <= tolerated;
}

bool IsMap(const Cells& cells) {
  const int side = SideOf(cells.size());
  int labelled = 0;
  int joined = 0;
  bool has_two_labels = false;
  std::string_view last;
  for (Cell cell = 0; cell < side * side; ++cell) {
    if (IsBlank(cells[cell])) continue;
    const auto is_alike = [&](bool exists, Cell other) {
      return exists && cells[other] == cells[cell];
    };
    ++labelled;
    joined += is_alike(cell >= side, cell - side) ||
                      is_alike(cell < side * (side - 1), cell + side) ||
                      is_alike(cell % side > 0, cell - 1) ||
                      is_alike(cell % side < side - 1, cell + 1)
                  ? 1
                  : 0;
    has_two_labels |= !last.empty() && last != cells[cell];
    last = cells[cell];
  }
  return has_two_labels && labelled >= 3 * side && 4 * joined >= 3 * labelled;
}

bool HasStamp(std::string_view line) {
  constexpr size_t kLongestLine = 64;
  if (line.size() > kLongestLine || line.find_first_of("-.") == kNowhere)
    return false;
  std::string shape(line);
  std::ranges::replace_if(shape, text::IsDigit, '9');
  const size_t date = shape.find("9999-99-99");
  if (shape == "9999-99-99" || shape == "99-99-9999" || shape == "99.99.9999" ||
      (date != kNowhere && line.substr(date).starts_with("20")))
    return true;
  std::ranges::replace_if(shape, absl::ascii_isxdigit, '9');
  return shape.find("99999999-9999-9999-9999-999999999999") != kNowhere;
}

bool IsScientific(std::string_view text) {
  constexpr size_t kLongestNumber = 30;
  const size_t e =
      text.size() > kLongestNumber ? kNowhere : text.find_first_of("eE");
  if (e == kNowhere || e == 0) return false;
  std::string_view exponent = text.substr(e + 1);
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  return text::IsDigit(text[0]) &&
         (e == 1 || text[1] == '.' || text[1] == ',') &&
         text.find_first_not_of("0123456789.,") == e && exponent.size() >= 2 &&
         exponent.size() <= 3 &&
         exponent.find_first_not_of("0123456789") == kNowhere;
}

}  // namespace gavotte::sudoku::forms
