// The marks that a solver knows by their colour, and what takes its place in
// black ink: a letter on the mark, and other words in the rule.

#ifndef SUDOKU_CONSTRAINTS_TINTS_H_
#define SUDOKU_CONSTRAINTS_TINTS_H_

#include <string>
#include <string_view>

namespace gavotte::sudoku::internal {

struct Tint {
  std::string_view colour;
  // It recalls the colour, which a setter's own text may name. It is empty if
  // the mark can be told without.
  std::string_view letter;
  std::string_view phrase;        // As it stands in the rule's `Words`.
  std::string_view black_phrase;  // What replaces that.
};

inline constexpr Tint kBetweenTint = {"#9a9a9a", "", "on a line lie between",
                                      "on an unlettered line lie between"};
inline constexpr Tint kBoxIndexerTint = {"#c3ebc0", "G", "A green cell's digit",
                                         "The digit in a cell lettered G"};
inline constexpr Tint kClassLineTint = {
    "#f3b6c6", "C", " have one digit each of ",
    ", on a line lettered C, have one digit each of "};
inline constexpr Tint kCloneTint = {"#fbf0b4", "", "Yellow cells",
                                    "Shaded cells"};
inline constexpr Tint kColumnIndexerTint = {
    "#f8c4c4", "R", "A red cell's digit", "The digit in a cell lettered R"};
inline constexpr Tint kCountCageTint = {"#1b7d1b", "N", "a green cage",
                                        "a cage lettered N"};
inline constexpr Tint kDoubleArrowTint = {
    "#d9629f", "Pk", "pink circles of a line", "circles of a line lettered Pk"};
inline constexpr Tint kEntropicTint = {"#ffc7a3", "Pe", "a peach line",
                                       "a line lettered Pe"};
inline constexpr Tint kModularTint = {"#62c9bd", "T", "a teal line",
                                      "a line lettered T"};
inline constexpr Tint kNabnerTint = {"#ecd24f", "Y", "a gold line",
                                     "a line lettered Y"};
inline constexpr Tint kPalindromeTint = {"#b0b0b0", "", "A plain grey line",
                                         "A plain line with no letter"};
inline constexpr Tint kPooledSumTint = {"#6fa0dc", "DB", "A dark blue line",
                                        "A line lettered DB"};
inline constexpr Tint kRegionSumTint = {"#7fd4fa", "B", "A blue line",
                                        "A line lettered B"};
inline constexpr Tint kRenbanTint = {"#e3a0ee", "P", "A purple line",
                                     "A line lettered P"};
inline constexpr Tint kRowIndexerTint = {"#b9e0f7", "B", "A blue cell's digit",
                                         "The digit in a cell lettered B"};
inline constexpr Tint kSandwichLineTint = {"#f7b55e", "Or", "an orange line",
                                           "a line lettered Or"};
inline constexpr Tint kSequenceTint = {"#c0ca6a", "Ol", "an olive line",
                                       "a line lettered Ol"};
inline constexpr Tint kSlowThermometerTint = {
    "#d9bf9c", "", "a brown thermometer, from its hollow bulb",
    "a thermometer with a hollow bulb, from that bulb"};
inline constexpr Tint kSumCageTint = {"#c62828", "S", "a red cage",
                                      "a cage lettered S"};
inline constexpr Tint kSumLineTint = {"#b08d57", "Br", "A brown line",
                                      "A line lettered Br"};
inline constexpr Tint kSumLoopTint = {"#b08d57", "Br", "A brown loop",
                                      "A loop lettered Br"};
inline constexpr Tint kWhisperTint = {"#7fdc7f", "G", "a green line",
                                      "a line lettered G"};
inline constexpr Tint kZipperTint = {"#bdb2f5", "L", "a lavender line",
                                     "a line lettered L"};

// A rule's `Words`, for a picture in black ink.
std::string InBlackInk(const std::string& words);

}  // namespace gavotte::sudoku::internal

#endif  // SUDOKU_CONSTRAINTS_TINTS_H_
