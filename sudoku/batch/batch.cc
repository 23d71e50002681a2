#include "sudoku/batch.h"

#include <algorithm>
#include <utility>

#include "dlx/base/threads.h"
#include "sudoku/batch/examiner.h"
#include "sudoku/batch/pipeline.h"
#include "sudoku/forms/records/record_reader.h"
#include "sudoku/import/record_stream.h"

namespace gavotte::sudoku {
namespace {

// Examines the records that a subclass puts in `records_`.
class ExaminationJob : public batch::Job {
 public:
  ExaminationJob(const BatchOptions& options,
                 std::unique_ptr<BatchHandler> handler)
      : limits_(options.check.limits),
        examiner_(options),
        handler_(std::move(handler)) {}

  void Work() final {
    Decode();
    reports_ = examiner_.Examine(records_.records());
    handler_->Prepare(reports_);
  }

  // After a cancellation, the batch's searches may have been cut short.
  bool Finish() final {
    return !limits_.IsCancelled() && handler_->Finish(reports_);
  }

 protected:
  // The part of reading that can go side by side with other jobs.
  virtual void Decode() = 0;

  const dlx::Limits& limits_;
  forms::importer::RecordBatch records_;

 private:
  batch::Examiner examiner_;
  std::unique_ptr<BatchHandler> handler_;
  std::span<Report> reports_;
};

class StreamJob final : public ExaminationJob {
 public:
  StreamJob(forms::importer::RecordStream& stream, const BatchOptions& options,
            std::unique_ptr<BatchHandler> handler)
      : ExaminationJob(options, std::move(handler)), stream_(stream) {}

  bool Load(size_t wanted) override {
    ticket_ = stream_.Fetch(wanted, records_, limits_.cancel);
    return ticket_.has_value();
  }

 private:
  void Decode() override { stream_.Complete(*ticket_, records_); }

  forms::importer::RecordStream& stream_;
  std::optional<forms::importer::RecordStream::Ticket> ticket_;
};

class ListJob final : public ExaminationJob {
 public:
  // All jobs of a run share `loaded`.
  ListJob(const GridList& grids, size_t& loaded, const BatchOptions& options,
          std::unique_ptr<BatchHandler> handler)
      : ExaminationJob(options, std::move(handler)),
        grids_(grids),
        loaded_(loaded),
        reader_(grids.options) {}

  bool Load(size_t wanted) override {
    first_ = loaded_;
    end_ = loaded_ = std::min(first_ + wanted, grids_.size);
    return first_ < end_;
  }

 private:
  void Decode() override {
    records_.Reset(end_ - first_);
    for (size_t position = first_; position < end_; ++position) {
      Record& record = records_.Add(0);
      record.file = nullptr;
      reader_.Read(grids_.at(position), record);
      record.index = position + 1;
    }
  }

  const GridList& grids_;
  size_t& loaded_;
  forms::RecordReader reader_;
  size_t first_ = 0;
  size_t end_ = 0;
};

class VisitingHandler final : public BatchHandler {
 public:
  explicit VisitingHandler(const std::function<bool(const Report&)>& visit)
      : visit_(visit) {}

  bool Finish(std::span<Report> reports) override {
    return std::all_of(reports.begin(), reports.end(), std::cref(visit_));
  }

 private:
  const std::function<bool(const Report&)>& visit_;
};

}  // namespace

void ExamineAll(Reader& reader, const BatchOptions& options,
                const NewBatchHandler& new_handler) {
  batch::RunPipeline(options.threads, [&] {
    return std::make_unique<StreamJob>(
        forms::importer::RecordStream::Of(reader), options, new_handler());
  });
}

void ExamineAll(Reader& reader, const BatchOptions& options,
                const std::function<bool(const Report&)>& visit) {
  ExamineAll(reader, options,
             [&visit] { return std::make_unique<VisitingHandler>(visit); });
}

void ExamineAll(const GridList& grids, const BatchOptions& options,
                const NewBatchHandler& new_handler) {
  const int threads =
      options.threads > 0 ? options.threads : base::AvailableCores();
  size_t loaded = 0;
  batch::RunPipeline(
      static_cast<int>(std::clamp<size_t>(grids.size, 1, threads)), [&] {
        return std::make_unique<ListJob>(grids, loaded, options, new_handler());
      });
}

}  // namespace gavotte::sudoku
