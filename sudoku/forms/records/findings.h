// The values of a record that are lists of findings.

#ifndef SUDOKU_FORMS_RECORDS_FINDINGS_H_
#define SUDOKU_FORMS_RECORDS_FINDINGS_H_

#include <span>

#include "dlx/base/value_sink.h"
#include "sudoku/report.h"

namespace gavotte::sudoku::forms {

// Each writes a list, with the record's names for cells and its symbols.
void WriteCells(std::span<const Cell> cells, const Record& record,
                text::ValueSink& out);
void WriteChanges(std::span<const Change> changes, const Record& record,
                  text::ValueSink& out);
void WriteFixes(std::span<const Fix> fixes, const Record& record,
                text::ValueSink& out);
void WriteSteps(std::span<const Step> steps, const Record& record,
                text::ValueSink& out);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RECORDS_FINDINGS_H_
