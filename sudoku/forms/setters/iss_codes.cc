#include "sudoku/forms/setters/iss_codes.h"

#include <bit>
#include <map>
#include <utility>

#include "absl/strings/escaping.h"
#include "dlx/base/text.h"
#include "sudoku/constraints/nfa.h"
#include "sudoku/forms/setters/setter_puzzle.h"

namespace gavotte::sudoku::forms {
namespace {

// Numbers, highest bit first.
class IssBitStream {
 public:
  explicit IssBitStream(std::string bytes) : bytes_(std::move(bytes)) {}

  bool has(int bits) const { return at_ + bits <= 8 * bytes_.size(); }
  bool ok() const { return has(0); }

  int Read(int bits) {
    uint32_t number = 0;
    for (; bits > 0; --bits, ++at_)
      number =
          number << 1 | (has(1) ? bytes_[at_ / 8] >> (7 - at_ % 8) & 1 : 0);
    return static_cast<int>(number);
  }

 private:
  std::string bytes_;
  size_t at_ = 0;
};

}  // namespace

std::optional<std::vector<int>> DecodeIssBits(std::string_view code) {
  constexpr std::string_view kSextets =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::vector<int> bits;
  for (int at = 0; at < std::ssize(code); ++at) {
    const size_t sextet = kSextets.find(code[at]);
    if (sextet == kSextets.npos) return std::nullopt;
    for (int bit = 0; bit < 6; ++bit) {
      if ((sextet >> bit & 1) != 0) bits.push_back(6 * at + bit);
    }
  }
  return bits;
}

bool DecodeIssPairs(std::string_view code, const Board& board, Rule& rule) {
  const std::optional<std::vector<int>> bits = DecodeIssBits(code);
  const int digits = board.num_digits();
  for (const int bit : bits.value_or(std::vector<int>())) {
    if (bit < digits * digits)
      rule.table.push_back(
          {board.ValueOf(bit / digits + 1), board.ValueOf(bit % digits + 1)});
  }
  return bits.has_value();
}

bool DecodeIssPattern(std::string_view code, Rule& rule) {
  if (code.find('%') == code.npos)
    return absl::WebSafeBase64Unescape(text::Absl(code), &rule.text);
  rule.text = Unescaped(code);
  return true;
}

// A header, and then the arcs of each state: as a list, or as a mask of symbols
// and their targets. The first states are the starts, and the next ones accept.
// Ours are numbered one higher, after a state 0 that acts as all the starts.
bool DecodeIssAutomaton(std::string_view code, const Board& board, Rule& rule) {
  std::string bytes;
  if (!absl::WebSafeBase64Unescape(text::Absl(code), &bytes)) return false;
  if (bytes.empty()) return true;
  IssBitStream in(std::move(bytes));
  const int form = in.Read(2);
  const int state_bits = in.Read(4) + 1;
  const int symbols = in.Read(4) + 1;
  const int starts = in.Read(state_bits);
  const int accepting = in.Read(state_bits);
  for (int state = starts; state > 0; --state) {
    if (in.Read(1) != 0) rule.values.push_back(state);
  }
  if (!rule.values.empty()) rule.values.push_back(0);
  for (int state = 1; state <= accepting; ++state)
    rule.values.push_back(starts + state);

  std::map<std::pair<int, int>, std::vector<int>> arcs;
  const auto add = [&](int state, int symbol) {
    const int to = in.Read(state_bits) + 1;
    if (symbol > board.num_digits()) return;
    const int value = symbol == board.num_digits() ? internal::Nfa::kBreak
                                                   : board.ValueOf(symbol + 1);
    arcs[{state, to}].push_back(value);
    if (state <= starts) arcs[{0, to}].push_back(value);
  };
  const bool is_list = form == 0;
  const int lead_bits = is_list ? in.Read(4) : symbols;
  const auto symbol_bits =
      static_cast<int>(std::bit_width<unsigned>(symbols - 1));
  for (int state = 1; lead_bits > 0 && in.has(lead_bits); ++state) {
    const int lead = in.Read(lead_bits);
    for (int i = 0; i < (is_list ? lead : symbols) && in.ok(); ++i) {
      if (is_list || (lead >> i & 1) != 0)
        add(state, is_list ? in.Read(symbol_bits) : i);
    }
  }
  for (const auto& [states, values] : arcs) {
    std::vector<int>& row = rule.table.emplace_back(values);
    row.insert(row.begin(), {states.first, states.second});
  }
  return form <= 1 && in.ok();
}

}  // namespace gavotte::sudoku::forms
