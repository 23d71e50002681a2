#include "sudoku/forms/records/grid_decoder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "dlx/base/text.h"
#include "sudoku/forms/grid/rows.h"
#include "sudoku/forms/records/board_grids.h"
#include "sudoku/forms/rules/board_fields.h"
#include "sudoku/forms/rules/unread.h"
#include "sudoku/forms/setters/table.h"

namespace gavotte::sudoku::forms {
namespace {

constexpr size_t kPlainLength = 81;
constexpr int kNoDigit = -1;

// Converts 81 of "0-9." in six overlapping vectors. It fails on any other text,
// and on one with both "0" and ".", which needs a closer look.
bool ConvertPlain(const char* text, uint8_t* digits) {
  using Bytes = uint8_t __attribute__((vector_size(16)));
  Bytes greatest = {};
  decltype(greatest == 0) dots = {};
  decltype(greatest == 0) zeros = {};
  for (const size_t offset : {0, 16, 32, 48, 64, 65}) {
    Bytes bytes;
    std::memcpy(&bytes, text + offset, sizeof(bytes));
    dots |= bytes == '.';
    zeros |= bytes == '0';
    bytes = bytes == '.' ? Bytes{} : bytes - '0';
    greatest = greatest > bytes ? greatest : bytes;
    std::memcpy(digits + offset, &bytes, sizeof(bytes));
  }
  const auto any = [](auto lanes) {
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>(lanes);
    return (halves[0] | halves[1]) != 0;
  };
  return !any(greatest > 9) && !(any(dots) && any(zeros));
}

// Whether a grid has a few zeros beside another kind of blank, and lacks its
// greatest digit. Either it counts from 0, or it has two kinds of blank.
bool MayCountFromZero(const Cells& cells, int size) {
  const auto zeros = std::count(cells.begin(), cells.end(), "0");
  const std::string greatest = absl::StrCat(size);
  return size <= 9 && zeros > 0 && zeros <= size &&
         std::any_of(cells.begin(), cells.end(), IsBlankMark) &&
         std::count(cells.begin(), cells.end(), greatest) == 0;
}

// Whether a grid is the square around several smaller ones, as in a samurai. It
// then lacks its greatest digits, and may have a second kind of blank for the
// cells outside them.
bool HoldsSmallerGrids(const Cells& cells, const Puzzle& puzzle) {
  const int size = puzzle.rules.size();
  const int greatest = std::ranges::max(puzzle.clues);
  if (greatest < kMinSize || greatest > 9 || greatest + 2 > size) return false;
  const auto blanks = std::ranges::count_if(cells, IsBlank);
  const auto alike =
      blanks == 0
          ? 0
          : std::ranges::count(cells, *std::ranges::find_if(cells, IsBlank));
  if (std::min(alike, blanks - alike) >= kMinSize) return true;
  // A draft of that size would hardly have so many clues, and all so small.
  constexpr double kChance = 1e-4;
  return size > 9 && std::pow((greatest > 6 ? 9.0 : 6.0) / size,
                              std::ssize(cells) - blanks) < kChance;
}

// Tells the symbols from which of them a grid uses.
Symbols DetectSymbols(const Cells& cells, int size) {
  int digits = 0;
  int zeros = 0;
  int letters = 0;
  int blanks = 0;
  char last_letter = 0;
  bool lower_case = false;
  for (const std::string_view cell : cells) {
    if (IsBlankMark(cell)) {
      ++blanks;
    } else if (cell.size() == 1 && absl::ascii_isalpha(cell[0])) {
      ++letters;
      lower_case = absl::ascii_islower(cell[0]);
      last_letter = std::max(last_letter, absl::ascii_toupper(cell[0]));
    } else {
      ++(cell == "0" ? zeros : digits);
    }
  }
  if (size == 16 && letters > 0 && last_letter <= 'F' && zeros > 0 &&
      (blanks > 0 || zeros == size)) {
    return *Symbols::Parse(lower_case ? "0123456789abcdef"
                                      : "0123456789ABCDEF");
  }
  // On a small grid, a few digits among letters are faults, and the reverse.
  const bool lettered = size <= 9
                            ? letters > digits
                            : digits == 0 && last_letter > 'A' + size - 10;
  if (!lettered) return {};
  return *Symbols::Parse(lower_case ? "abcdefghijklmnopqrstuvwxy"
                                    : "ABCDEFGHIJKLMNOPQRSTUVWXY");
}

// 0 for a blank.
int ReadDigit(std::string_view cell, const Symbols& symbols, int size) {
  const int symbol = cell.empty() ? 0 : symbols.DigitOf(cell);
  if (symbol != 0 && symbol <= size) return symbol;
  if (IsBlank(cell)) return 0;
  if (!symbols.is_standard()) return kNoDigit;
  if (cell.ends_with(".0"))
    cell.remove_suffix(2);  // As pandas writes integers.
  if (cell.empty() || cell.size() > 2 ||
      !std::all_of(cell.begin(), cell.end(), text::IsDigit)) {
    return kNoDigit;
  }
  int number = 0;
  for (const char c : cell) number = 10 * number + (c - '0');
  return number <= size ? number : kNoDigit;
}

void RefuseCell(Cell cell, std::string_view value, Record& record) {
  const Rules& rules = record.puzzle.rules;
  record.error = absl::StrCat(
      rules.CellName(cell), " holds ", text::Quote(value),
      ", which is not a digit of a ", rules.size(), "x", rules.size(), " grid");
}

// Narrows any marks that the puzzle has, and makes each cell with one mark a
// clue.
void SetCandidates(std::vector<DigitSet> candidates, Puzzle& puzzle) {
  for (size_t cell = 0; cell < candidates.size(); ++cell) {
    if (puzzle.candidates.size() == candidates.size())
      candidates[cell] &= puzzle.candidates[cell];
    if (puzzle.clues[cell] == 0 && std::has_single_bit(candidates[cell])) {
      puzzle.clues[cell] = std::bit_width(candidates[cell]);
    }
  }
  puzzle.candidates = std::move(candidates);
}

// One character per cell and digit.
void ReadMarkLine(const Cells& marks, Record& record) {
  const int size = record.puzzle.rules.size();
  std::vector<DigitSet> candidates(record.puzzle.clues.size());
  for (size_t i = 0; i < marks.size(); ++i) {
    const auto cell = static_cast<Cell>(i / size);
    const int digit = ReadDigit(marks[i], record.symbols, size);
    if (digit == 0) continue;
    if (digit != static_cast<int>(i % size) + 1) {
      record.error = absl::StrCat(
          "the pencil marks of ", record.puzzle.rules.CellName(cell), " have ",
          text::Quote(marks[i]), " in place ", i % size + 1);
      return;
    }
    candidates[cell] |= DigitBit(digit);
  }
  SetCandidates(std::move(candidates), record.puzzle);
}

// A grid whose cells list their candidates. A single long cell is more likely a
// typing error, and no solver could leave one.
bool IsMarkGrid(const Cells& cells, int size) {
  const auto count = [&](auto test) {
    return std::count_if(cells.begin(), cells.end(), test);
  };
  const auto is_list = [](std::string_view cell) {
    return cell.size() > 1 && (cell[0] == 'u' || text::IsDigit(cell[0])) &&
           cell.find_first_of("0.") == cell.npos;
  };

  return size <= 9 && count(is_list) >= 4 && count(is_list) > count(IsBlank);
}

void ReadMarkGrid(const Cells& cells, Record& record) {
  const int size = record.puzzle.rules.size();
  std::vector<DigitSet> candidates;
  for (std::string_view cell : cells) {
    DigitSet digits = IsBlank(cell) ? AllDigits(size) : 0;
    // In .sdx files, `u` marks a digit that the player has placed.
    if (cell.size() == 2 && cell[0] == 'u') cell.remove_prefix(1);
    for (const char c : digits == 0 ? cell : std::string_view()) {
      if (c < '1' || c > '0' + size || (digits & DigitBit(c - '0')) != 0) {
        RefuseCell(static_cast<Cell>(candidates.size()), cell, record);
        return;
      }
      digits |= DigitBit(c - '0');
    }
    candidates.push_back(digits);
  }
  SetCandidates(std::move(candidates), record.puzzle);
}

// Whether the rules are for the board on which the clues were read.
bool Fits(const Rules& rules, int digits, size_t cells, Record& record) {
  if (rules.size() != digits || static_cast<size_t>(rules.num_cells()) != cells)
    record.error = "the rules are for another board than the puzzle's own";
  return !record.malformed();
}

std::string DescribeCellCount(size_t count) {
  // With the shared cells once, and twice.
  if (count == 369 || count == 405)
    return R"(this may be a samurai puzzle; give it row by row, with "variant": "samurai")";
  size_t nearest = 16;
  for (const size_t usual : {36, 81, 144, 256, 625, 729}) {
    if (count * count > nearest * usual) nearest = usual;
  }
  return absl::StrCat("the puzzle has ", text::Plural(count, "cell"), ", not ",
                      nearest);
}

}  // namespace

void GridDecoder::ExpectBoard(BoardShape shape) {
  shape_ = std::move(shape);
  if (options_.rules && options_.rules->board != BoardShape())
    shape_ = options_.rules->board;
  expects_board_ = shape_ != BoardShape();
}

bool GridDecoder::ReadPlainPuzzle(std::string_view text, Record& record) {
  if (text.size() != kPlainLength || options_.symbols || expects_board_)
    return false;
  record.puzzle.clues.resize(kPlainLength);
  if (!ConvertPlain(text.data(), record.puzzle.clues.data())) return false;
  SetSize(9, record);
  return true;
}

void GridDecoder::ReadPuzzle(std::string_view text, Record& record) {
  if (ReadPlainPuzzle(text, record)) return;
  if (const SetterForm* const form = FindSetterForm(text))
    return ReadSetterPuzzle(form->read(text::Trim(text), options_), record);
  if (expects_board_) return ReadOnBoard(PictureOf(text), 0, record);
  ReadPuzzle(SplitGrid(text), record);
  if (record.malformed()) TryOverlappingGrids(PictureOf(text), record);
}

void GridDecoder::ReadOnBoard(const Picture& picture, int size,
                              Record& record) {
  if (size == 0 && !picture.empty()) {
    const size_t cells = picture[0].size();
    size = picture.size() > 1 ? static_cast<int>(picture.size())
           : SideOf(cells) != 0
               ? SideOf(cells)
               : SideOf(cells - std::min(cells, shape_.extra_cells.size()));
  }
  if (size == 0) size = shape_.num_digits != 0 ? shape_.num_digits : 9;
  if (options_.rules) {
    SetRules(size, Overruled({.board = shape_}), record);
  } else if (const absl::StatusOr<Rules> bare = BareBoard(size, shape_);
             bare.ok()) {
    record.puzzle.rules = bare_ = *bare;
  } else {
    record.error = text::Message(bare.status());
  }
  if (record.malformed()) return;
  const Board& board = record.puzzle.rules.board();
  record.symbols = options_.symbols.value_or(Symbols::Of(board));
  record.layout = picture.size() > 1 ? Layout::kRows : Layout::kLine;
  const absl::StatusOr<Grid> clues =
      record.symbols.size() < board.num_digits()
          ? Fault("its digits need more than ", record.symbols.size(),
                  " symbols")
      : picture.empty() ? Grid(board.num_cells())
                        : ReadDigitsOnBoard(picture, record);
  record.error = text::Message(clues.status());
  record.puzzle.clues = clues.value_or(Grid());
}

void GridDecoder::TryOverlappingGrids(const Picture& picture, Record& record) {
  const RuleOptions own = {.board = {.grids = FindOverlappingGrids(picture)}};
  if (own.board.grids.empty()) return;
  record.error.clear();
  ExpectBoard(own.board);
  ReadOnBoard(picture, 0, record);
  ExpectBoard({});
  if (!record.malformed()) SetRules(0, Overruled(own), record);
}

RuleOptions GridDecoder::Overruled(const RuleOptions& own) const {
  RuleOptions rules = options_.rules.value_or(own);
  if (rules.board == BoardShape()) rules.board = own.board;
  return rules;
}

void GridDecoder::ReadSetterPuzzle(absl::StatusOr<SetterPuzzle> read,
                                   Record& record) {
  record.error = text::Message(read.status());
  if (!read.ok()) return;
  SetRules(read->size, Overruled(read->rules), record);
  if (record.malformed()) return;
  Puzzle& puzzle = record.puzzle;
  if (!Fits(puzzle.rules, read->size, read->marks.size(), record)) return;
  record.symbols = Symbols::Of(puzzle.rules.board());
  puzzle.clues.assign(read->marks.size(), 0);
  const bool has_marks = std::ranges::any_of(read->marks, [&](DigitSet marks) {
    return marks != AllDigits(read->size) && !std::has_single_bit(marks);
  });
  SetCandidates(std::move(read->marks), puzzle);
  if (!has_marks) puzzle.candidates.clear();
  record.has_claim = read->claimed.has_value();
  record.claimed = read->claimed.value_or(Grid());
  record.id = std::move(read->id);
  record.meta = std::move(read->meta);
  record.unread = std::move(read->unread);
  DropWaived(options_, record.unread);
}

void GridDecoder::ReadPuzzle(const GridText& grid, Record& record) {
  if (expects_board_) return ReadOnBoard({grid.cells}, 0, record);
  const Cells& cells = grid.cells;
  const bool marks = SideOf(cells.size()) == 0 && IsMarksLength(cells.size());
  const int size = marks
                       ? static_cast<int>(std::lround(std::cbrt(cells.size())))
                       : SideOf(cells.size());
  record.layout = grid.layout;
  record.error = grid.error;
  if (!record.malformed() && size == 0)
    record.error = DescribeCellCount(cells.size());
  if (!record.malformed()) SetSize(size, record);
  if (record.malformed()) return;

  record.symbols =
      options_.symbols ? *options_.symbols : DetectSymbols(cells, size);
  if (record.symbols.size() < size) {
    record.error = absl::StrCat("a ", size, "x", size, " grid needs more than ",
                                record.symbols.size(), " symbols");
    return;
  }
  record.puzzle.clues.assign(record.puzzle.rules.num_cells(), 0);
  if (marks) return ReadMarkLine(cells, record);
  if (!options_.symbols && IsMarkGrid(cells, size))
    return ReadMarkGrid(cells, record);
  for (Cell cell = 0; cell < size * size; ++cell) {
    const int digit = ReadDigit(cells[cell], record.symbols, size);
    if (digit == kNoDigit) return RefuseCell(cell, cells[cell], record);
    record.puzzle.clues[cell] = digit;
  }
  if (options_.symbols) return;
  if (HoldsSmallerGrids(cells, record.puzzle))
    record.error = absl::StrCat(
        "no digit is above ", int{std::ranges::max(record.puzzle.clues)},
        ", so this seems to be a samurai or other overlapping grids; name them "
        "in its rules, or `symbols` reads it as one ",
        size, "x", size, " grid");
  if (record.symbols.is_standard() && MayCountFromZero(cells, size)) {
    const std::string_view digits = "0123456789";
    record.error =
        absl::StrCat("0 stands beside another kind of blank, and there is no ",
                     size, "; `symbols=", text::Absl(digits.substr(0, size)),
                     "` reads it as a digit, and `symbols=",
                     text::Absl(digits.substr(1, size)), "` as a blank");
  }
}

void GridDecoder::Adopt(const Record& other, Record& record) {
  record.puzzle = other.puzzle;
  record.symbols = other.symbols;
  record.layout = other.layout;
  record.unread = other.unread;
  DropWaived(options_, record.unread);
  if (!options_.rules) return;
  const Rules& own = other.puzzle.rules;
  SetRules(own.size(), Overruled(own.options()), record);
  if (!record.malformed())
    Fits(record.puzzle.rules, own.size(), own.num_cells(), record);
}

void GridDecoder::ReadDigits(std::span<const uint8_t> digits, Record& record) {
  if (expects_board_ && shape_.least_digit == 0) {
    record.error =
        "among numbers 0 is a blank, so a grid with the digits from 0 must be "
        "given as text";
    return;
  }
  if (expects_board_) {
    std::vector<std::string> numbers;
    for (const int digit : digits) numbers.push_back(absl::StrCat(digit));
    return ReadOnBoard({{numbers.begin(), numbers.end()}}, 0, record);
  }
  const int size = digits.size() == kPlainLength ? 9 : SideOf(digits.size());
  if (size == 0) record.error = DescribeCellCount(digits.size());
  if (!record.malformed()) SetSize(size, record);
  if (record.malformed()) return;
  record.puzzle.clues.assign(digits.begin(), digits.end());
  if (Validate(record.puzzle).ok()) return;
  const auto faulty =
      std::find_if(digits.begin(), digits.end(),
                   [size](uint8_t digit) { return digit > size; });
  record.error = absl::StrCat(
      record.puzzle.rules.CellName(static_cast<Cell>(faulty - digits.begin())),
      " holds neither a blank nor a digit of a ", size, "x", size, " grid");
}

void GridDecoder::ReadCandidates(std::string_view text, Record& record) {
  if (record.malformed()) return;
  const Cells marks = SplitCells(text).cells;
  const size_t wanted = record.puzzle.clues.size() * record.puzzle.rules.size();
  if (marks.size() != wanted) {
    record.error = absl::StrCat("the candidates have ", marks.size(),
                                " characters, not ", wanted);
    return;
  }
  ReadMarkLine(marks, record);
}

void GridDecoder::ReadClaim(std::string_view text, Record& record) {
  if (record.malformed() || text.empty()) return;
  if (HasOtherBoard(record)) return ReadClaim(PictureOf(text), record);
  record.has_claim = true;
  record.claimed.resize(kPlainLength);
  if (text.size() != kPlainLength ||
      record.puzzle.clues.size() != kPlainLength ||
      !record.symbols.is_standard() ||
      !ConvertPlain(text.data(), record.claimed.data()) ||
      text.find('0') != text.npos) {
    ReadClaim(SplitGrid(text), record);
  }
}

void GridDecoder::ReadClaim(const Picture& picture, Record& record) {
  record.has_claim = true;
  record.claimed = ReadDigitsOnBoard(picture, record).value_or(Grid());
}

void GridDecoder::ReadClaim(const GridText& grid, Record& record) {
  if (record.malformed()) return;
  if (HasOtherBoard(record)) return ReadClaim(Picture{grid.cells}, record);
  record.has_claim = true;
  record.claimed.clear();
  if (grid.cells.size() != record.puzzle.clues.size()) return;
  const int size = record.puzzle.rules.size();
  // A puzzle that counts from 0, and has no 0 among its clues, shows that only
  // now.
  const bool counts_from_zero =
      std::count(grid.cells.begin(), grid.cells.end(), "0") == size &&
      std::count(grid.cells.begin(), grid.cells.end(), absl::StrCat(size)) == 0;
  if (record.symbols.is_standard() &&
      (size == 16 || (size <= 9 && counts_from_zero))) {
    const Symbols symbols =
        size == 16
            ? DetectSymbols(grid.cells, size)
            : *Symbols::Parse(std::string_view("012345678").substr(0, size));
    Grid& clues = record.puzzle.clues;
    if (symbols.DigitOf("0") != 0 && record.puzzle.candidates.empty() &&
        std::count(clues.begin(), clues.end(), size) == 0) {
      record.symbols = symbols;
      for (uint8_t& clue : clues) clue += clue != 0 ? 1 : 0;
    }
  }
  // Interactive Sudoku Solver writes a solution above 9x9 in the letters from
  // A.
  const Symbols own = size > 9 && record.symbols.is_standard()
                          ? DetectSymbols(grid.cells, size)
                          : record.symbols;
  const Symbols& symbols = own.DigitOf("A") == 1 ? own : record.symbols;
  for (const std::string_view cell : grid.cells)
    record.claimed.push_back(std::max(ReadDigit(cell, symbols, size), 0));
}

void GridDecoder::ApplyRules(const RuleOptions& rules, Record& record) {
  if (record.malformed() || options_.rules) return;
  const int digits = record.puzzle.rules.size();
  SetRules(digits, rules, record);
  if (!record.malformed())
    Fits(record.puzzle.rules, digits, record.puzzle.clues.size(), record);
}

void GridDecoder::SetSize(int size, Record& record) {
  if (options_.rules) {
    SetRules(size, *options_.rules, record);
  } else {
    record.puzzle.rules =
        size == classic_.size() ? classic_ : *Rules::Create(size);
  }
}

void GridDecoder::SetRules(int size, const RuleOptions& rules, Record& record) {
  if (size != last_size_ || rules != last_options_) {
    absl::StatusOr<Rules> made = Rules::Create(size, rules);
    if (!made.ok()) {
      record.error = text::Message(made.status());
      return;
    }
    last_rules_ = *std::move(made);
    last_options_ = rules;
    last_size_ = size;
  }
  record.puzzle.rules = last_rules_;
}

}  // namespace gavotte::sudoku::forms
