// The fields of a record that go beyond the verdict, as JSON values.

#ifndef SUDOKU_FORMS_RECORDS_FINDINGS_H_
#define SUDOKU_FORMS_RECORDS_FINDINGS_H_

#include "dlx/base/json.h"
#include "sudoku/report.h"
#include "sudoku/write.h"

namespace gavotte::sudoku::writing {

// Null if the report has no value for the field.
text::Json FindingAsJson(Field field, const Report& report);

}  // namespace gavotte::sudoku::writing

#endif  // SUDOKU_FORMS_RECORDS_FINDINGS_H_
