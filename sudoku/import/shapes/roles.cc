#include "sudoku/import/shapes/roles.h"

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "dlx/base/memory.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/table.h"

namespace gavotte::sudoku::reading {
namespace {

struct RuleWords {
  RuleName rule;
  std::string_view sure;
  std::string_view unsure;
};

// Stems, after words such as "is" and "sudoku" have been dropped.
constexpr RuleWords kRuleWords[] = {
    {RuleName::kDiagonals,
     "diagonal bothdiagonal twodiagonal xdiagonal diagonalx", "diag"},
    {RuleName::kWindows, "windoku hyper nrc", "window"},
    {RuleName::kAntiKnight, "antiknight knightmove knightsmove", "knight"},
    {RuleName::kAntiKing, "antiking kingmove kingsmove touchles", "king"},
    {RuleName::kRegions,
     "regionmap regiongrid regionlayout regionid regionmatrix jigsaw jigsawmap "
     "jigsawregion jigsawlayout irregular irregularregion nonomino squiggly "
     "customregion boxmap areamap groupmap blockmap",
     "area group block boxe shape zone layout map piece section territorie "
     "pattern"},
    {RuleName::kCages, "cage killer killercage sumcage cagelist", ""},
    {RuleName::kBox, "boxshape boxdim boxdimension blockshape subgridshape",
     "box boxsize blocksize subgrid subgridsize regionsize"},
    {RuleName::kBoxRows, "",
     "boxheight boxh boxrow blockheight blockh blockrow subheight "
     "subgridheight subgridrow regionheight regionrow"},
    {RuleName::kBoxColumns, "",
     "boxwidth boxw boxcol boxcolumn blockwidth blockw blockcol blockcolumn "
     "subwidth subgridwidth subgridcol regionwidth regioncol"},
    {RuleName::kVariant,
     "rule ruleset variant variation constraint varianttype variantname "
     "extrarule extraconstraint",
     "type kind mode style"},
    {RuleName::kUnsupported,
     "xv xsum littlekiller littlekillersum greaterthan lessthan betweenline "
     "modularline regionsumline extraregion extrahouse antiqueen antibishop "
     "whitedot blackdot oddeven evenodd oddcell evencell centerdot centredot "
     "antidiagonal positivediagonal negativediagonal cagesum cagemap cagetotal "
     "noboxe latinsquare givenpencilmark",
     "odd even parity difference ratio minimum maximum line dot sum clone "
     "negative skyscraper quad between comparison sign relation circle"},
};

// A name with a word that begins so holds a rule that is not supported.
constexpr absl::string_view kUnsupportedStems[] = {
    "thermo",     "arrow",       "kropki",         "whisper",
    "renban",     "palindrom",   "sandwich",       "quadruple",
    "inequalit",  "consecutive", "nonconsecutive", "anticonsecutive",
    "lockout",    "zipper",      "entropic",       "nabner",
    "disjoint",   "samurai",     "futoshiki",      "toroidal",
    "argyle",     "asterisk",    "girandola",      "fortress",
    "indexer",    "rowindexer",  "columnindexer",  "boxindexer",
    "slowthermo", "doublearrow", "gattai",         "kenken",
    "calcudoku"};

// These only say that a field is about a puzzle, or is a switch.
constexpr std::string_view kIdleWords =
    "is has use uses with enable enabled sudoku sudokus puzzle puzzles game";

void GuessRule(std::string_view name, Meaning& meaning) {
  const auto set = [&meaning](RuleName rule, bool sure) {
    meaning.rule = rule;
    meaning.surely_rule = sure;
  };
  std::vector<std::string> words = WordsOf(name);
  const size_t dropped = std::erase_if(
      words, [](const std::string& word) { return IsAmong(word, kIdleWords); });
  if (words.size() > 1 && words[0] != "extra" &&
      IsAmong(StemOf(words.back()), "rule constraint mode variant"))
    words.pop_back();
  std::string stem = StemOf(absl::StrJoin(words, ""));
  if (stem.size() > 6 && stem.ends_with("sudoku")) stem.resize(stem.size() - 6);
  // f-puzzles' "diagonal+" is one diagonal alone.
  if (stem == "diagonal" && (name.ends_with('+') || name.ends_with('-')))
    return set(RuleName::kUnsupported, true);
  if (stem == "maindiagonal")
    return set(words.back().ends_with('s') ? RuleName::kDiagonals
                                           : RuleName::kUnsupported,
               true);
  // "isX", but not a coordinate.
  if ((stem == "x" && (dropped > 0 || name.size() > 1)) || stem == "sudokux")
    return set(RuleName::kDiagonals, false);
  if (stem == "region")
    return set(RuleName::kRegions, words.back().ends_with('s'));
  for (const RuleWords& known : kRuleWords) {
    if (IsAmong(stem, known.sure) || IsAmong(stem, known.unsure))
      return set(known.rule, IsAmong(stem, known.sure));
  }
  for (const std::string& word : words) {
    for (const absl::string_view start : kUnsupportedStems) {
      if (absl::StartsWith(word, start))
        return set(RuleName::kUnsupported, true);
    }
    if (IsAmong(word, "cage cages")) set(RuleName::kUnsupported, false);
  }
}

// The table's names come after the older spellings above. An everyday word
// stays as doubtful as it was.
void FindTabledRule(std::string_view name, Meaning& meaning) {
  if (meaning.rule != RuleName::kNone && meaning.rule != RuleName::kUnsupported)
    return;
  std::vector<std::string> words = WordsOf(name);
  std::erase_if(
      words, [](const std::string& word) { return IsAmong(word, kIdleWords); });
  const std::string stem = name == "diagonal+" ? "risingdiagonal"
                           : name == "diagonal-"
                               ? "fallingdiagonal"
                               : StemOf(absl::StrJoin(words, ""));
  for (internal::GetRuleType* const get : internal::kRuleTypes) {
    const internal::Signature& signature = get().signature();
    if (stem != StemOf(signature.name) && !IsAmong(stem, signature.spellings))
      continue;
    meaning.surely_rule |=
        meaning.rule == RuleName::kNone && stem == StemOf(signature.name);
    meaning.rule = RuleName::kTabled;
    meaning.type = &get();
    return;
  }
}

Marks GuessMarks(std::string_view name) {
  Marks marks = Marks::kNone;
  for (const std::string& word : WordsOf(name)) {
    const std::string stem = StemOf(word);
    // A negation, or a list of something else.
    if (IsAmong(stem, "not non no un user player count used"))
      return Marks::kNone;
    if (IsAmong(stem,
                "given clue fixed locked readonly read immutable prefilled "
                "preset initial original revealed visible shown"))
      marks = Marks::kGivens;
    if (IsAmong(stem, "blank hole hidden removed editable mutable erased"))
      marks = Marks::kBlanks;
    if (IsAmong(stem, "mask masked") && marks == Marks::kNone)
      marks = Marks::kEither;
  }
  return marks;
}

Role GuessRole(std::string_view name, const Meaning& meaning) {
  const std::string stem = StemOf(name);
  const auto has = [&](absl::string_view part) {
    return absl::StrContains(stem, part);
  };
  if (stem == "id") return Role::kId;
  if (IsAmong(stem, "name key uid uuid puzzleid gameid sudokuid"))
    return Role::kName;
  if (IsAmong(stem, "candidate pencilmark")) return Role::kCandidates;
  if (IsAmong(stem, "puzzle quiz quizze question problem mission"))
    return Role::kPuzzle;
  if (has("unsolved")) return Role::kGrid;
  if (has("solution") || has("solved") || has("answer") ||
      IsAmong(stem, "output target sol soln label completion"))
    return Role::kSolution;
  if (IsAmong(stem,
              "grid board sudoku given clue input initial start value cell "
              "square data string game task matrix puzzlestring puzzlegrid "
              "puzzledata initialboard initialgrid"))
    return Role::kGrid;
  if (IsAmong(stem, "region cage rule mask hint hash canonical meta boxe") ||
      (meaning.rule == RuleName::kVariant && meaning.surely_rule &&
       !has("variant") && !has("variation")) ||
      (meaning.rule == RuleName::kRegions && has("region")))
    return Role::kNeverGrid;
  return Role::kOther;
}

Meaning GuessMeaning(std::string_view name) {
  Meaning meaning{.marks = GuessMarks(name)};
  GuessRule(name, meaning);
  FindTabledRule(name, meaning);
  meaning.role = GuessRole(name, meaning);
  // "killerSolution" is a solution.
  if (meaning.role != Role::kOther && meaning.role != Role::kNeverGrid)
    meaning.rule = RuleName::kNone;
  return meaning;
}

}  // namespace

bool IsAmong(std::string_view word, std::string_view list) {
  for (size_t at = 0; !word.empty() && (at = list.find(word, at)) != list.npos;
       ++at) {
    const size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') &&
        (end == list.size() || list[end] == ' '))
      return true;
  }
  return false;
}

std::vector<std::string> WordsOf(std::string_view text) {
  std::vector<std::string> words;
  char last = ' ';
  for (const char c : text) {
    // Other scripts count as letters, so that their words are not overlooked.
    const auto is_letter = [](uint8_t byte) {
      return absl::ascii_isalpha(byte) || byte >= 0x80;
    };
    if (is_letter(c)) {
      if (!is_letter(last) ||
          (absl::ascii_isupper(c) && absl::ascii_islower(last)))
        words.emplace_back();
      words.back() += absl::ascii_tolower(c);
    }
    last = c;
  }
  return words;
}

std::string StemOf(std::string_view name) {
  std::string stem;
  for (const char c : name) {
    if (absl::ascii_isalnum(c)) stem += absl::ascii_tolower(c);
  }
  if (stem.ends_with('s')) stem.pop_back();
  return stem;
}

Meaning MeaningOf(std::string_view name) {
  constexpr size_t kLongestName = 128;
  if (name.empty() || name.size() > kLongestName) return {};
  if (name == "id") return {Role::kId};
  if (name == "puzzle") return {Role::kPuzzle};
  // Every record repeats its file's few names.
  constexpr size_t kNamesKept = 1024;
  thread_local absl::flat_hash_map<std::string, Meaning> known;
  if (const auto found = known.find(text::Absl(name)); found != known.end())
    return found->second;
  if (known.size() == kNamesKept) known.clear();
  base::MakeRoomIn(known);
  return known[std::string(name)] = GuessMeaning(name);
}

Meaning MeaningOf(std::string_view name, const ReadOptions& options) {
  if (name.empty()) return {};
  for (const std::string& ignored : options.ignored_fields) {
    if (absl::EqualsIgnoreCase(text::Absl(name), ignored))
      return {Role::kIgnored};
  }
  Meaning meaning = MeaningOf(name);
  if (name == options.puzzle_field)
    return {.role = Role::kPuzzle,
            .marks = meaning.marks == Marks::kBlanks ? Marks::kBlanks
                                                     : Marks::kGivens};
  if (name == options.solution_field) return {Role::kSolution};
  const bool overridden =
      meaning.role == Role::kSolution
          ? !options.solution_field.empty()
          : MayHoldPuzzles(meaning.role) && !options.puzzle_field.empty();
  if (overridden) meaning.role = Role::kOther;
  if (!options.puzzle_field.empty()) meaning.marks = Marks::kNone;
  return meaning;
}

void ListMembers(const Value& object, const ReadOptions& options,
                 Members& members) {
  members.clear();
  for (const Value& value : object)
    members.push_back({MeaningOf(value.key(), options), &value, value.key()});
}

const Member* FindRole(std::span<const Member> members, Role role) {
  for (const Member& member : members) {
    if (member.role == role) return &member;
  }
  return nullptr;
}

}  // namespace gavotte::sudoku::reading
