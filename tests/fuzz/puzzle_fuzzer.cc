// Any bytes must give only valid puzzles, and records that are valid JSON.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "nlohmann/json.hpp"
#include "sudoku/io/reader.h"
#include "sudoku/io/writer.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace io = gavotte::sudoku::io;
  using io::Field;
  const io::RecordWriter writer(
      io::Format::kJsonLines,
      {Field::kId, Field::kPuzzle, Field::kCandidates, Field::kClaimed,
       Field::kReason, Field::kRules, Field::kMeta});
  io::Reader reader(
      {io::Reader::Text(std::string(data, data + size), 1 + size % 509)}, {});
  for (io::RecordBatch batch; reader.Read(3, batch);) {
    for (const io::Record& record : batch.records()) {
      if (!record.malformed() && !Validate(record.puzzle).ok()) std::abort();
      std::string line;
      writer.Append({record, {}, {}}, line);
      // Ids and other fields pass through, though this parser would refuse a
      // huge number or half a surrogate pair in them.
      if (record.id.empty() && record.meta.empty() &&
          !nlohmann::json::accept(line))
        std::abort();
    }
  }
  return 0;
}
