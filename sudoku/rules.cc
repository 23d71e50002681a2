#include "sudoku/rules.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/base/call_once.h"
#include "absl/strings/str_cat.h"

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
  constexpr const char* kKinds[] = {"row", "column", "box"};
  return absl::StrCat(kKinds[static_cast<int>(kind)], " ", number);
}

struct Rules::Layout {
  Layout(int size, RuleOptions chosen)
      : size(size), options(std::move(chosen)), peers(size * size) {
    AddHouses(House::Kind::kRow, [](int row, int) { return row; });
    AddHouses(House::Kind::kColumn, [](int, int column) { return column; });
    AddHouses(House::Kind::kBox, [this](int row, int column) {
      return row / options.box_rows * options.box_rows +
             column / options.box_columns;
    });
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
  if (chosen.box_rows < 1 ||
      int64_t{chosen.box_rows} * chosen.box_columns != size) {
    return absl::InvalidArgumentError(
        absl::StrCat("a ", chosen.box_rows, "x", chosen.box_columns,
                     " box does not have ", size, " cells"));
  }
  return Rules(size, false, std::make_shared<Layout>(size, std::move(chosen)));
}

bool Rules::operator==(const Rules& other) const {
  return layout_ == other.layout_ ||
         (size_ == other.size_ && options() == other.options());
}

const RuleOptions& Rules::options() const { return layout_->options; }

const std::vector<House>& Rules::houses() const { return layout_->houses; }

const std::vector<Cell>& Rules::peers(Cell cell) const {
  return layout_->peers[cell];
}

std::string Rules::CellName(Cell cell) const {
  return absl::StrCat("r", cell / size_ + 1, "c", cell % size_ + 1);
}

}  // namespace gavotte::sudoku
