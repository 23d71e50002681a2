// Packs the twelve pentominoes into a 3x20 rectangle, and draws each packing.

#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "dlx/problem.h"
#include "dlx/solver.h"

namespace {

namespace dlx = gavotte::dlx;

using Piece = std::vector<std::pair<int, int>>;  // Rows and columns.

constexpr int kRows = 3;
constexpr int kColumns = 20;

// Rows of the piece's letter, parted by slashes.
constexpr const char* kPictures[] = {
    ".FF/FF/.F", "IIIII",   "LLLL/L",   "NN/.NNN",   "PPP/PP",  "TTT/.T/.T",
    "U.U/UUU",   "V/V/VVV", "W/WW/.WW", ".X/XXX/.X", "YYYY/.Y", "ZZ/.Z/.ZZ"};

// Every way to turn and flip a picture, each with its first square at (0, 0).
std::set<Piece> Orientations(const std::string& picture) {
  Piece piece;
  int row = 0;
  int column = 0;
  for (const char mark : picture) {
    if (mark != '.' && mark != '/') piece.emplace_back(row, column);
    row += mark == '/' ? 1 : 0;
    column = mark == '/' ? 0 : column + 1;
  }
  std::set<Piece> all;
  for (int turn = 0; turn < 8; ++turn) {
    for (auto& square : piece)
      square = {square.second, turn == 4 ? square.first : -square.first};
    std::sort(piece.begin(), piece.end());
    const std::pair<int, int> first = piece.front();
    for (auto& square : piece)
      square = {square.first - first.first, square.second - first.second};
    all.insert(piece);
  }
  return all;
}

dlx::Problem PackingProblem() {
  dlx::ProblemBuilder builder;
  for (int square = 0; square < kRows * kColumns; ++square)
    builder.AddPrimary();
  for (const std::string picture : kPictures) {
    const dlx::Item used =
        builder.AddPrimary(picture.substr(picture.find_first_not_of('.'), 1));
    for (const Piece& piece : Orientations(picture)) {
      for (int square = 0; square < kRows * kColumns; ++square) {
        std::vector<dlx::Entry> option = {used};
        for (const auto& [down, across] : piece) {
          const int row = square / kColumns + down;
          const int column = square % kColumns + across;
          if (row < kRows && column >= 0 && column < kColumns)
            option.emplace_back(dlx::Item{row * kColumns + column});
        }
        if (option.size() == 1 + piece.size()) builder.AddOption(option);
      }
    }
  }
  return builder.Build().value();
}

}  // namespace

int main() {
  const dlx::Problem problem = PackingProblem();
  dlx::Solver solver(problem);
  if (!solver.Start().ok()) return 1;
  int packings = 0;
  for (; const dlx::Solution* solution = solver.Next(); ++packings) {
    std::string board(kRows * kColumns, '.');
    for (const dlx::OptionId option : *solution) {
      const auto entries = problem.entries(option);
      for (const dlx::Entry& square : entries.subspan(1)) {
        board[static_cast<int>(square.item)] = problem.name(entries[0].item)[0];
      }
    }
    for (int row = 0; row < kRows; ++row)
      std::cout << board.substr(row * kColumns, kColumns) << '\n';
    std::cout << '\n';
  }
  std::cout << packings << " packings\n";
}
