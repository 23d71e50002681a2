// The fields of a record that go beyond the verdict, as JSON values.

#ifndef SUDOKU_FORMS_RECORDS_FINDINGS_H_
#define SUDOKU_FORMS_RECORDS_FINDINGS_H_

#include <string>

#include "sudoku/report.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::forms {

// Empty if the report has no value for the field.
std::string FindingAsJson(Field field, const Report& report);

}  // namespace gavotte::sudoku::forms

#endif  // SUDOKU_FORMS_RECORDS_FINDINGS_H_
