// Reports in words, for the text and HTML forms and for summaries.

#ifndef TOOLS_SERVICE_DESCRIBE_H_
#define TOOLS_SERVICE_DESCRIBE_H_

#include <string>
#include <vector>

#include "dlx/statistics.h"
#include "sudoku/read.h"
#include "sudoku/report.h"
#include "sudoku/write.h"

namespace gavotte::service {

// Such as "set.json:12: #3 (id): ", which editors can jump to.
std::string PlaceOf(const sudoku::Record& record);

// A line for each fault of the record; nothing if it has none.
std::string DescribeFaults(const sudoku::Report& report,
                           const sudoku::Rewording& reword);

// With three figures and a unit, such as "1.25 ms".
std::string FormatSeconds(double seconds);

// Such as "15 nodes (propagation 12 nodes; clause learning 3 nodes, 1 answer)".
std::string DescribeWork(uint64_t nodes, const dlx::Statistics& statistics);

// Such as " (12 nodes, 3 us, by propagation)".
std::string DescribeStats(const sudoku::CheckResult& result);

// Such as "4.2 hard (XY-Wing)".
std::string DescribeDifficulty(const sudoku::Difficulty& difficulty);

// A line for each way in which inputs were read, such as "a.csv: read as csv,
// puzzle from 'quiz'". Files in a row that were read alike share one.
// `briefly` leaves out a field that is named after its part.
std::string DescribeInputs(const std::vector<sudoku::InputSummary>& inputs,
                           bool briefly);

}  // namespace gavotte::service

#endif  // TOOLS_SERVICE_DESCRIBE_H_
