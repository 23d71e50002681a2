#include "sudoku/read.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "sudoku/import/record_stream.h"

namespace gavotte::sudoku {
namespace {

forms::importer::RecordStream::Source SourceOf(Input input) {
  if (input.text)
    return {input.name, [text = *std::move(input.text)] {
              return forms::importer::NewStringSource(text);
            }};
  return {input.name == "-" ? "<stdin>" : input.name,
          [path = input.name] { return forms::importer::OpenFile(path); }};
}

}  // namespace

Reader::Reader(std::vector<Input> inputs, ReadOptions options) {
  std::vector<forms::importer::RecordStream::Source> sources;
  sources.reserve(inputs.size());
  for (Input& input : inputs) sources.push_back(SourceOf(std::move(input)));
  stream_ = std::make_unique<forms::importer::RecordStream>(std::move(sources),
                                                            std::move(options));
}

Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::vector<Record> Reader::Read(size_t wanted, const std::atomic<bool>* stop) {
  forms::importer::RecordBatch batch;
  stream_->Read(std::max<size_t>(wanted, 1), batch, stop);
  return {std::make_move_iterator(batch.records().begin()),
          std::make_move_iterator(batch.records().end())};
}

const std::vector<std::string>& Reader::errors() const {
  return stream_->errors();
}

std::vector<InputSummary> Reader::summaries() const {
  return stream_->summaries();
}

double Reader::progress() const { return stream_->progress(); }

}  // namespace gavotte::sudoku
