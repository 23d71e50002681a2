#include <algorithm>
#include <map>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "tools/tile/tiling.h"

namespace gavotte::tile {
namespace {

constexpr size_t kMostPieces = 256;

// Names and pictures, in which "/" ends a row and "|" a layer.
const std::map<std::string, std::string>& BuiltInSets() {
  static const auto* const sets = new std::map<std::string, std::string>{
      {"dominoes", "D ##"},
      {"trominoes", "I ### L ##/#"},
      {"tetrominoes", "I #### L ###/# O ##/## S .##/## T ###/.#"},
      {"pentominoes",
       "F .##/##/.# I ##### L ####/# N ##/.### P ###/## T ###/.#/.# U #.#/### "
       "V #/#/### W #/##/.## X .#/###/.# Y ####/.# Z ##/.#/.##"},
      {"soma",
       "V ##/# L ###/# T ###/.# Z ##/.## A ##/#|.# B ##/#|/# P ##/#|#"}};
  return *sets;
}

Shape ShapeOfPicture(const std::string& picture) {
  Shape shape;
  Cube at = {};
  for (const char mark : picture) {
    if (mark == '|') {
      at = {at[0] + 1, 0, 0};
    } else if (mark == '/') {
      at = {at[0], at[1] + 1, 0};
    } else {
      if (mark != '.' && mark != ' ' && shape.size() <= kMostCubes)
        shape.push_back(at);
      ++at[2];
    }
  }
  return shape;
}

// "3", "0:2" or "any".
std::optional<dlx::Multiplicity> ParseCopies(const std::string& word) {
  dlx::Multiplicity copies{0, kMostCubes};
  const size_t colon = word.find(':');
  const bool valid = word == "any" ||
                     (absl::SimpleAtoi(word.substr(0, colon), &copies.least) &&
                      absl::SimpleAtoi(word.substr(colon + 1), &copies.most));
  return valid && copies.least >= 0 && copies.least <= copies.most
             ? std::optional(copies)
             : std::nullopt;
}

// "6x10" or "3x3x3".
Shape ShapeOfBox(const std::string& word) {
  const std::vector<std::string> parts = absl::StrSplit(word, 'x');
  Cube sides = {1, 1, 1};
  for (size_t i = 0; i < parts.size(); ++i) {
    if (parts.size() < 2 || parts.size() > 3) return {};
    int& side = sides[3 - parts.size() + i];
    if (!absl::SimpleAtoi(parts[i], &side) || side < 1 ||
        side > static_cast<int>(kMostCubes))
      return {};
  }
  Shape shape;
  for (int i = 0; i < int64_t{sides[0]} * sides[1] * sides[2] &&
                  shape.size() <= kMostCubes;
       ++i) {
    shape.push_back(
        {i / sides[2] / sides[1], i / sides[2] % sides[1], i % sides[2]});
  }
  return shape;
}

struct Statement {
  int line = 0;
  std::vector<std::string> words;
  std::string picture;
};

// Returns what is wrong with it, if anything.
std::string Obey(const Statement& statement, Tiling& tiling) {
  const std::vector<std::string>& words = statement.words;
  const std::string second = words.size() > 1 ? words[1] : "";
  Shape shape = ShapeOfPicture(statement.picture);
  const bool drawn =
      words[0] == "piece" || (words[0] == "region" && second.empty());
  if (!drawn && !shape.empty()) return "a picture cannot follow this line";
  if (words[0] == "region" && !drawn) shape = ShapeOfBox(second);
  if ((drawn || words[0] == "region") &&
      (shape.empty() || shape.size() > kMostCubes)) {
    return absl::StrCat(
        "expected a picture, or for the region a size such as 6x10, of 1 to ",
        kMostCubes, " cells");
  }
  if (words[0] == "region") {
    if (!tiling.region.empty() || words.size() > 2)
      return "there is one region, with at most a size after it";
    tiling.region = std::move(shape);
    return "";
  }
  if (words[0] == "flips") {
    tiling.flips = second == "yes";
    return words.size() == 2 && (tiling.flips || second == "no")
               ? ""
               : "expected 'flips yes' or 'flips no'";
  }
  const std::optional<dlx::Multiplicity> copies =
      words.size() > 2 ? ParseCopies(words[2]) : dlx::Multiplicity();
  if (!copies || second.empty() || words.size() > 3)
    return "expected a name, and perhaps a count such as 3, 0:2 or any";
  if (drawn) {
    tiling.pieces.push_back({second, std::move(shape), *copies});
    return "";
  }
  const size_t before = tiling.pieces.size();
  const std::vector<std::string> choice = absl::StrSplit(second, ':');
  const auto set = BuiltInSets().find(choice[0]);
  const std::vector<std::string> parts =
      absl::StrSplit(set == BuiltInSets().end() ? "" : set->second, ' ');
  for (size_t i = 0; i + 1 < parts.size(); i += 2) {
    if (choice.size() == 1 || choice[1].find(parts[i]) != std::string::npos)
      tiling.pieces.push_back(
          {parts[i], ShapeOfPicture(parts[i + 1]), *copies});
  }
  return tiling.pieces.size() > before ? ""
                                       : "the sets are dominoes, trominoes, "
                                         "tetrominoes, pentominoes and soma";
}

}  // namespace

absl::StatusOr<Tiling> ParseTiling(std::string_view text) {
  const auto fault = [](int line, const std::string& cause) {
    return absl::InvalidArgumentError(absl::StrCat("line ", line, ": ", cause));
  };
  const std::string lines = absl::StrReplaceAll(
      std::string(text), {{"\xEF\xBB\xBF", ""}, {"\r\n", "\n"}, {"\r", "\n"}});
  std::vector<Statement> statements;
  int number = 0;
  for (absl::string_view line : absl::StrSplit(lines, '\n')) {
    ++number;
    line = absl::StripTrailingAsciiWhitespace(line.substr(0, line.find("//")));
    const std::vector<std::string> words =
        absl::StrSplit(line, absl::ByAnyChar(" \t"), absl::SkipEmpty());
    if (words.empty()) continue;
    if (words[0] == "region" || words[0] == "piece" || words[0] == "pieces" ||
        words[0] == "flips") {
      statements.push_back({number, words});
    } else if (statements.empty() ||
               (words[0] != "layer" &&
                line.find_first_not_of("#. ") != line.npos)) {
      return fault(
          number,
          "expected region, pieces, piece, flips, or a picture of '#' and '.'");
    } else {
      absl::StrAppend(&statements.back().picture,
                      words[0] == "layer" ? "|" : absl::StrCat(line, "/"));
    }
  }
  Tiling tiling;
  for (const Statement& statement : statements) {
    if (const std::string cause = Obey(statement, tiling); !cause.empty())
      return fault(statement.line, cause);
    if (tiling.pieces.size() > kMostPieces)
      return fault(statement.line,
                   absl::StrCat("more than ", kMostPieces, " pieces"));
  }
  if (tiling.region.empty() || tiling.pieces.empty())
    return absl::InvalidArgumentError("a region and some pieces are needed");
  return tiling;
}

}  // namespace gavotte::tile
