// Any bytes must give only valid puzzles, and records that are valid JSON.

#include <cstdint>
#include <cstdlib>
#include <regex>
#include <string>

#include "nlohmann/json.hpp"
#include "sudoku/import/record_stream.h"
#include "sudoku/write.h"

namespace gavotte::sudoku {
namespace {

// Numbers pass through as written, and JSON sets no limit on them.
// nlohmann/json refuses one beyond a double, so long runs of digits and
// exponents are cut short.
bool IsJson(const std::string& text) {
  if (nlohmann::json::accept(text)) return true;
  static const auto* const vast = new std::regex(
      R"(([0-9]{30})[0-9]+|([0-9][eE][-+]?[0-9]{2})[0-9]{1,1500}(?=[,}\]]))");
  return nlohmann::json::accept(std::regex_replace(text, *vast, "$1$2"));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const RecordWriter writer(RecordFormat::kJsonLines,
                            {Field::kId, Field::kPuzzle, Field::kCandidates,
                             Field::kClaimed, Field::kReason, Field::kRules,
                             Field::kMeta, Field::kUnread, Field::kSourceText});
  const auto open = [&] {
    return forms::importer::NewStringSource(std::string(data, data + size),
                                            1 + size % 509);
  };
  forms::importer::RecordStream stream({{"fuzz", open}}, {});
  for (forms::importer::RecordBatch batch; stream.Read(3, batch);) {
    for (const Record& record : batch.records()) {
      if (!record.malformed() && !Validate(record.puzzle).ok()) std::abort();
      std::string line;
      writer.Append({record, {}}, line);
      if (!IsJson(line)) std::abort();
    }
  }
  return 0;
}

}  // namespace gavotte::sudoku
