#include "tools/service/tasks.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gavotte::service {
namespace {

std::vector<Task> MakeTasks() {
  std::vector<Task> tasks;
  for (const auto make :
       {CheckTask, SolveTask, CountTask, CandidatesTask, RepairTask, DedupeTask,
        ConvertTask, ExplainTask, RateTask, GenerateTask, PrintTask})
    tasks.push_back(make());
  std::ranges::move(CoverTasks(), std::back_inserter(tasks));
  tasks.push_back(TileTask());
  return tasks;
}

template <typename Row>
const Row* FindByName(const std::vector<Row>& rows, std::string_view name) {
  const auto found = std::ranges::find(rows, name, &Row::name);
  return found == rows.end() ? nullptr : &*found;
}

}  // namespace

const Option* Task::FindOption(std::string_view name) const {
  return FindByName(options, name);
}

std::span<const std::string> Task::formats() const {
  const Option* const format = FindOption("format");
  return format != nullptr ? format->choices : std::span<const std::string>();
}

const std::vector<Task>& ListTasks() {
  static const auto* const tasks = new std::vector<Task>(MakeTasks());
  return *tasks;
}

const Task* FindTask(std::string_view name) {
  return FindByName(ListTasks(), name);
}

bool AsksForRecords(const Request& request) {
  return request.format.empty() && request.to_model == nullptr &&
         !request.to_form && !request.pieces &&
         std::ranges::count(request.task->formats(), "jsonl") > 0;
}

}  // namespace gavotte::service
