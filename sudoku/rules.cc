#include "sudoku/rules.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <utility>

#include "absl/base/call_once.h"
#include "absl/strings/str_cat.h"
#include "sudoku/constraints/checks.h"

namespace gavotte::sudoku {
namespace {

RuleOptions DefaultOptions(int size) {
  int rows = 1;
  for (int divisor = 2; divisor * divisor <= size; ++divisor) {
    if (size % divisor == 0) rows = divisor;
  }
  return {.box_rows = rows, .box_columns = size / rows};
}

}  // namespace

std::string House::Name() const {
  constexpr const char* kKinds[] = {"row",    "column",   "box",
                                    "region", "diagonal", "window"};
  return absl::StrCat(kKinds[static_cast<int>(kind)], " ", number);
}

struct Rules::Layout {
  Layout(int size, RuleOptions chosen)
      : size(size), options(std::move(chosen)), peers(size * size) {
    AddHouses(House::Kind::kRow, [](int row, int) { return row; });
    AddHouses(House::Kind::kColumn, [](int, int column) { return column; });
    if (options.regions.empty()) {
      AddHouses(House::Kind::kBox, [this](int row, int column) {
        return row / options.box_rows * options.box_rows +
               column / options.box_columns;
      });
    } else {
      std::map<std::string, size_t> numbers;
      AddHouses(House::Kind::kRegion, [&](int row, int column) {
        return numbers
            .emplace(options.regions[row * size + column], numbers.size())
            .first->second;
      });
    }
    if (options.diagonals) AddDiagonals();
    if (options.windows) AddWindows();
    if (options.anti_knight) MakeMovesPeers(2, 1);
    if (options.anti_king) MakeMovesPeers(1, 1);
    for (const Cage& cage : options.cages) MakePeers(CellsOf(cage));
    for (const House& house : houses) MakePeers(house.cells);
    for (std::vector<Cell>& cells : peers) {
      std::sort(cells.begin(), cells.end());
      cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    }
  }

  template <typename IndexOfHouse>
  void AddHouses(House::Kind kind, IndexOfHouse index) {
    const size_t first = houses.size();
    for (int i = 0; i < size; ++i) houses.push_back({kind, i + 1, {}});
    for (Cell cell = 0; cell < size * size; ++cell) {
      houses[first + index(cell / size, cell % size)].cells.push_back(cell);
    }
  }

  void AddDiagonals() {
    for (const int number : {1, 2}) {
      House& house = houses.emplace_back(House{House::Kind::kDiagonal, number});
      for (int row = 0; row < size; ++row)
        house.cells.push_back(row * size +
                              (number == 1 ? row : size - 1 - row));
    }
  }

  void AddWindows() {
    int number = 0;
    for (int top = 1; top + options.box_rows < size;
         top += options.box_rows + 1) {
      for (int left = 1; left + options.box_columns < size;
           left += options.box_columns + 1) {
        House& house =
            houses.emplace_back(House{House::Kind::kWindow, ++number});
        for (int i = 0; i < size; ++i)
          house.cells.push_back((top + i / options.box_columns) * size + left +
                                i % options.box_columns);
      }
    }
  }

  void MakeMovesPeers(int longer, int shorter) {
    for (Cell a = 0; a < size * size; ++a) {
      for (Cell b = 0; b < size * size; ++b) {
        const int down = std::abs(a / size - b / size);
        const int across = std::abs(a % size - b % size);
        if (std::max(down, across) == longer &&
            std::min(down, across) == shorter)
          peers[a].push_back(b);
      }
    }
  }

  std::vector<Cell> CellsOf(const Cage& cage) const {
    std::vector<Cell> cells;
    cells.reserve(cage.cells.size());
    for (const auto& [row, column] : cage.cells)
      cells.push_back(row * size + column);
    return cells;
  }

  void MakePeers(const std::vector<Cell>& cells) {
    for (const Cell a : cells) {
      for (const Cell b : cells) {
        if (a != b) peers[a].push_back(b);
      }
    }
  }

  int size;
  RuleOptions options;
  std::vector<House> houses;
  std::vector<std::vector<Cell>> peers;
};

Rules::Rules() : Rules(Classic(9)) {}

Rules::Rules(int size, bool classic, std::shared_ptr<const Layout> layout)
    : size_(size), classic_(classic), layout_(std::move(layout)) {}

Rules Rules::Classic(int size) {
  static std::array<absl::once_flag, kMaxSize + 1> built;
  static std::array<const Layout*, kMaxSize + 1> layouts;
  absl::call_once(built[size], [size] {
    layouts[size] = new Layout(size, DefaultOptions(size));
  });
  // These live for ever, so the pointer needs no owner, and threads that copy
  // it contend for no reference count.
  return {size, true, {std::shared_ptr<void>(), layouts[size]}};
}

absl::StatusOr<Rules> Rules::Create(int size, const RuleOptions& options) {
  if (size < kMinSize || size > kMaxSize) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the size is ", size, ", not from ", kMinSize, " to ", kMaxSize));
  }
  const RuleOptions classic = DefaultOptions(size);
  RuleOptions chosen = options;
  if (chosen.box_rows == 0 && chosen.box_columns == 0) {
    chosen.box_rows = classic.box_rows;
    chosen.box_columns = classic.box_columns;
  }
  if (chosen == classic) return Classic(size);
  if (absl::Status status = internal::ValidateRules(size, chosen); !status.ok())
    return status;
  return Rules(size, false, std::make_shared<Layout>(size, std::move(chosen)));
}

bool Rules::operator==(const Rules& other) const {
  return layout_ == other.layout_ ||
         (size_ == other.size_ && options() == other.options());
}

const RuleOptions& Rules::options() const { return layout_->options; }

bool Rules::has_boxes() const {
  return options().regions.empty() && options().box_rows > 1 &&
         options().box_columns > 1;
}

std::vector<Cell> Rules::CellsOf(const Cage& cage) const {
  return layout_->CellsOf(cage);
}

const std::vector<House>& Rules::houses() const { return layout_->houses; }

const std::vector<Cell>& Rules::peers(Cell cell) const {
  return layout_->peers[cell];
}

std::string Rules::CellName(Cell cell) const {
  return absl::StrCat("r", cell / size_ + 1, "c", cell % size_ + 1);
}

}  // namespace gavotte::sudoku
