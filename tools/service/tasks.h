// The table of what can be asked for. The command has a subcommand for each
// row, and a JSON request names one as its `command`.

#ifndef TOOLS_SERVICE_TASKS_H_
#define TOOLS_SERVICE_TASKS_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/service/option.h"
#include "tools/service/service.h"

namespace gavotte::service {

class Session;

struct Task {
  enum class Reads : uint8_t {
    kPuzzles,  // From any number of inputs.
    kOneInput,
    kNothing,
  };

  // Null if it has no such option.
  const Option* FindOption(std::string_view name) const;
  // The first is the one for people.
  std::span<const std::string> formats() const;

  std::string name;  // Such as "check" or "cover count".
  std::string about;
  Options options;
  Outcome (*run)(Session& session);
  Reads reads = Reads::kPuzzles;
  // Of a task on puzzles, unless an option changes it.
  sudoku::RecordKind record = sudoku::RecordKind::kCheck;
};

const std::vector<Task>& ListTasks();
// Null if there is none.
const Task* FindTask(std::string_view name);

// Whether the result is records, since the request names no format and its task
// has them. As text, they are JSON Lines.
bool AsksForRecords(const Request& request);

// Each of these lives in the file of its name.
Task CheckTask();
Task SolveTask();
Task CountTask();
Task CandidatesTask();
Task RepairTask();
Task DedupeTask();
Task ConvertTask();
Task ExplainTask();
Task RateTask();
Task GenerateTask();
Task PrintTask();
std::vector<Task> CoverTasks();
Task TileTask();

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_TASKS_H_
