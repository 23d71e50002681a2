#include "sudoku/import/text/pictures.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "dlx/base/text.h"
#include "sudoku/forms/records/board_grids.h"
#include "sudoku/forms/records/record_reader.h"
#include "sudoku/forms/setters/table.h"
#include "sudoku/import/parsing/line_parser.h"
#include "sudoku/import/text/notices.h"

namespace gavotte::sudoku::forms::importer {
namespace {

bool IsTitleOfPicture(std::string_view line) {
  constexpr std::ptrdiff_t kFewestLetters = 3;
  return std::ranges::count_if(line, absl::ascii_islower) >= kFewestLetters &&
         line.find("null") == line.npos;
}

// A spreadsheet's empty row, or a fence of Markdown. Within a picture, the
// former may be a row of blanks.
bool IsPadding(std::string_view line) {
  return line.starts_with("```") ||
         line.find_first_not_of(",; \t") == line.npos;
}

// Gathers lines until they make a sound puzzle, or a title ends them.
class PictureParser final : public LineParser {
 public:
  explicit PictureParser(const ReadOptions& options)
      : options_(options), reader_(options) {}

 private:
  // With a ruled line after each row.
  static constexpr size_t kMostLines = 2 * kMaxSide + 1;

  void TakeLine(std::string_view line, RecordBatch& out) override {
    if (!options_.rules && IsPadding(line) &&
        (picture_.empty() || IsSound(picture_)))
      return Flush(out);
    std::string_view grid = text::Trim(line);
    const bool is_whole = !TakeAppendix(grid).empty() ||
                          FindSetterForm(line) != nullptr ||
                          IsSound(text::Trim(line));
    if (!is_whole && IsTitleOfPicture(line)) {
      Flush(out);
      line = line.substr(0, line.find_last_not_of(",;") + 1);
      title_ = text::Trim(line.substr(line.starts_with('#') ? 1 : 0));
      return;
    }
    if (is_whole || lines_ == kMostLines || (grid.empty() && IsSound(picture_)))
      Flush(out);
    if (grid.empty()) return;
    if (lines_++ == 0) first_line_ = this->line();
    picture_.append(is_whole ? text::Trim(line) : line);
    if (!is_whole) picture_ += '\n';
    // A board that is known ends with its last row.
    if (is_whole || (reader_.decoder().expects_board() && IsSound(picture_)))
      Flush(out);
  }

  // A row of a picture could pass for a 4x4 or 6x6 puzzle.
  bool IsSound(std::string_view text) {
    if (text.empty() ||
        (!reader_.decoder().expects_board() && text.size() < 9 * 9))
      return false;
    Record record;
    reader_.Read(text, record);
    return !record.malformed();
  }

  void Flush(RecordBatch& out) {
    const std::string picture = std::exchange(picture_, {});
    lines_ = 0;
    // A ruled line is all that is left of the last one.
    if (picture.find_first_not_of("+-=| \n") == picture.npos) return;
    Record& record = out.Add(first_line_);
    reader_.Read(picture, record);
    if (record.id.empty() && !title_.empty())
      record.id = text::JsonString(title_);
    WeighTitle("title", std::exchange(title_, {}), options_, record);
    if (record.malformed()) record.source_text = picture;
  }

  void Release(Supply supply, RecordBatch& out) override {
    if (supply == Supply::kEnd) Flush(out);
  }

  const ReadOptions& options_;
  RecordReader reader_;
  std::string title_;
  std::string picture_;
  size_t lines_ = 0;
  uint64_t first_line_ = 0;
};

}  // namespace

bool HasPictures(std::string_view sample, const ReadOptions& options) {
  constexpr size_t kLongestPicture = size_t{16} << 10;
  constexpr size_t kLongestRow = size_t{5} * kMaxSide;
  if (options.rules &&
      (options.rules->board.rows != 0 || !options.rules->board.grids.empty()))
    return true;
  std::string picture;
  for (sample = sample.substr(0, kLongestPicture); !sample.empty();) {
    const std::string_view line = text::TakeLine(sample);
    if (line.size() > kLongestRow ||
        (line.size() > kMaxSide &&
         line.find_first_not_of(".0123456789") == line.npos))
      return false;
    if (IsTitleOfPicture(line) && !picture.empty()) break;
    if (IsTitleOfPicture(line)) continue;
    if (IsPadding(line) && picture.empty()) continue;
    if (IsPadding(line) && !FindOverlappingGrids(PictureOf(picture)).empty())
      return true;
    if (!text::Trim(line).empty()) picture.append(line).push_back('\n');
    if (std::ranges::count(picture, '\n') > 2 * kMaxSide) return false;
  }
  return !FindOverlappingGrids(PictureOf(picture)).empty();
}

std::unique_ptr<Parser> NewPictureParser(const ReadOptions& options) {
  return std::make_unique<PictureParser>(options);
}

}  // namespace gavotte::sudoku::forms::importer
