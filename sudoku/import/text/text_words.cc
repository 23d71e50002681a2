#include "sudoku/import/text/text_words.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/cells.h"
#include "sudoku/forms/values/words.h"
#include "sudoku/import/shapes/links.h"

namespace gavotte::sudoku::forms::importer {
namespace {

constexpr std::string_view kBetweenWords = " \t,;:|\"'=";

std::string_view TrimSeparators(std::string_view text) {
  text.remove_prefix(
      std::min(text.find_first_not_of(kBetweenWords), text.size()));
  return text.substr(0, text.find_last_not_of(kBetweenWords) + 1);
}

// Hashes and numbers may be as long as a small puzzle, but have no blanks.
bool IsPuzzleWord(std::string_view word, const Symbols* symbols) {
  if (word.size() <= kLongestRow && word.size() != 16) return false;
  // A ruled line.
  if (word.find_first_not_of(".-_*+~") == word.npos &&
      word.find_first_not_of('.') != word.npos)
    return false;
  const Cells cells = SplitCells(word).cells;
  const auto blanks = std::count_if(cells.begin(), cells.end(), IsBlank);
  if (word.size() == 16) return word.find_first_not_of("01234.") == word.npos;
  return LooksLikeCells(cells, symbols) && !HasStamp(word) &&
         (cells.size() > 64 || 4 * blanks > std::ssize(cells) ||
          word.find_first_not_of("12345678") == word.npos);
}

// Removes and returns the first word of `text` that is a puzzle or nearly one,
// and sets `before` to what precedes it.
std::string_view TakePuzzleWord(std::string_view& text, const Symbols* symbols,
                                std::string_view& before) {
  for (size_t start = 0; start < text.size();) {
    const size_t end =
        std::min(text.find_first_of(kBetweenWords, start), text.size());
    std::string_view word = text.substr(start, end - start);
    if (const size_t hash = word.find('#');
        hash != word.npos && SideOf(hash) != 0) {
      word = word.substr(0, hash);
    }
    if (IsPuzzleWord(word, symbols)) {
      before = TrimSeparators(text.substr(0, start));
      text.remove_prefix(start + word.size());
      return word;
    }
    start = end + 1;
  }
  return {};
}

std::string WithoutCommentSigns(std::string_view remarks) {
  return std::string(text::Trim(remarks.substr(
      std::min(remarks.find_first_not_of("#/"), remarks.size()))));
}

// Each is a digit, its row and its column.
bool IsStruckCandidate(absl::string_view word) {
  return word.size() == 3 && word.find_first_not_of("123456789") == word.npos;
}

// After a space, one or two such numbers are more likely ratings.
bool ListsStruckCandidates(std::string_view rest) {
  const std::vector<absl::string_view> words = absl::StrSplit(
      text::Absl(rest), absl::ByAnyChar(" \t:,;"), absl::SkipEmpty());
  const auto count =
      std::ranges::find_if_not(words, IsStruckCandidate) - words.begin();
  return count > (rest.starts_with(':') ? 0 : 2);
}

// A link with a puzzle in it, and the words around it.
std::optional<LinePuzzle> FindLinkInLine(std::string_view line) {
  const size_t start = std::min(
      {line.find("http://"), line.find("https://"), line.find("www.")});
  if (start == line.npos) return std::nullopt;
  const std::string_view link =
      line.substr(start, line.find_first_of(" \t\"'<>)", start) - start);
  if (const LinkParts parts = SplitLink(link);
      parts.grid.empty() && !parts.is_packed)
    return std::nullopt;
  return LinePuzzle{
      TrimSeparators(line.substr(0, start)),
      link,
      {},
      WithoutCommentSigns(TrimSeparators(line.substr(start + link.size())))};
}

}  // namespace

bool NamesSolution(std::string_view label) {
  const std::vector<std::string> words = WordsOf(label);
  return std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return IsAmong(StemOf(word), "solution solved answer soln");
  });
}

std::vector<LinePuzzle> FindPuzzlesInLine(std::string_view line,
                                          const Symbols* symbols) {
  if (const std::string_view first = line.substr(0, line.find_first_of(" \t;"));
      IsScientific(first))
    return {{.grid = first}};
  std::string_view rest = line;
  std::string_view label;
  std::string_view grid = TakePuzzleWord(rest, symbols, label);
  // A link beside a puzzle only says where that came from.
  if (const auto link = FindLinkInLine(line);
      link &&
      (grid.empty() || (grid.data() >= link->grid.data() &&
                        grid.data() < link->grid.data() + link->grid.size())))
    return {*link};
  // Alone, 16 cells may be a row of a larger grid.
  constexpr size_t kSmallest = kMinSize * kMinSize;
  if (grid.empty() || (grid.size() == kSmallest && line.size() == kSmallest))
    return {};
  // A 9x9 puzzle with spaces in it is not a smaller one among words.
  if (grid.size() < 81 && line.find_first_not_of("0123456789. ") == line.npos &&
      std::ssize(line) - std::count(line.begin(), line.end(), ' ') == 81)
    return {};
  // Before a larger grid, 16 digits are its id.
  for (std::string_view later = rest, unused, word = grid;
       grid.size() == kSmallest && !word.empty();) {
    word = TakePuzzleWord(later, symbols, unused);
    if (word.size() <= kSmallest) continue;
    label = TrimSeparators(line.substr(0, word.data() - line.data()));
    grid = word;
    rest = later;
  }

  std::vector<LinePuzzle> puzzles = {{label, grid}};
  std::string remarks;
  for (std::string_view between, word;
       !(word = TakePuzzleWord(rest, symbols, between)).empty();) {
    // A second grid with blanks is a second puzzle.
    const bool is_puzzle = word.size() == grid.size() &&
                           word.find_first_of(".0") != word.npos &&
                           !NamesSolution(between);
    const bool is_solution =
        !is_puzzle && (word.size() > kLongestRow || word.size() == grid.size());
    if (!between.empty()) absl::StrAppend(&remarks, text::Absl(between), " ");
    if (is_puzzle) puzzles.push_back({.grid = word});
    if (is_solution) puzzles.back().solution = word;
    if (!is_puzzle && !is_solution)
      absl::StrAppend(&remarks, text::Absl(word), " ");
  }
  puzzles.back().remarks =
      WithoutCommentSigns(remarks.append(TrimSeparators(rest)));
  puzzles.back().has_struck = ListsStruckCandidates(rest);
  return puzzles;
}

std::optional<LineField> SplitFieldLine(std::string_view line) {
  constexpr size_t kLongestName = 40;
  const size_t sign = line.substr(0, kLongestName).find_first_of(":=");
  if (sign == line.npos) return std::nullopt;
  const auto strip = [](std::string_view text, std::string_view front,
                        std::string_view back) {
    text.remove_prefix(std::min(text.find_first_not_of(front), text.size()));
    return text.substr(0, text.find_last_not_of(back) + 1);
  };
  std::string_view name = strip(line.substr(0, sign), " \t-{\"'", " \t\"'");
  for (const std::string_view keyword : {"export ", "const ", "let ", "var "}) {
    if (name.starts_with(keyword)) name.remove_prefix(keyword.size());
  }
  if (name.empty() || !absl::ascii_isalpha(name[0])) return std::nullopt;
  std::string_view value = strip(line.substr(sign + 1), " \t", " \t,;");
  if (!value.starts_with('{')) value = strip(value, "\"'", " \"'}");
  return LineField{name, value};
}

std::optional<HodokuLine> SplitHodokuLine(std::string_view line) {
  constexpr int kCells = 81;
  if (!line.starts_with(':')) return std::nullopt;
  const std::vector<absl::string_view> parts =
      absl::StrSplit(text::Absl(line), absl::MaxSplits(':', 5));
  if (parts.size() < 5 || parts[3].size() < kCells - 1) return std::nullopt;
  HodokuLine found{
      {TrimSeparators(line.substr(0, parts[3].data() - line.data())),
       {parts[3].data(), parts[3].size()}}};
  if (parts.size() > 5)
    found.puzzle.remarks = TrimSeparators({parts[5].data(), parts[5].size()});
  for (const absl::string_view struck :
       absl::StrSplit(parts[4], ' ', absl::SkipEmpty())) {
    if (!IsStruckCandidate(struck)) {
      found.error = absl::StrCat(
          text::Quote({struck.data(), struck.size()}),
          " is no struck-out candidate, like 436 for the 4 in r3c6");
      break;
    }
    found.candidates.resize(kCells, AllDigits(9));
    found.candidates[9 * (struck[1] - '1') + struck[2] - '1'] &=
        ~DigitBit(struck[0] - '0');
  }
  return found;
}

}  // namespace gavotte::sudoku::forms::importer
