// Parses YAML into values, by LibYAML.

#ifndef SUDOKU_IMPORT_SYNTAX_YAML_VALUES_H_
#define SUDOKU_IMPORT_SYNTAX_YAML_VALUES_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/forms/values/value.h"

namespace gavotte::sudoku::forms::importer {

struct YamlFault {
  std::string cause;  // Empty if there is none.
  uint64_t line = 0;
};

// Reads one document, which begins on the line `first_line`. After a fault the
// tree has what came before it. Aliases count towards the limits on a value.
YamlFault ParseYaml(std::string_view text, uint64_t first_line,
                    ValueTree& tree);

}  // namespace gavotte::sudoku::forms::importer

#endif  // SUDOKU_IMPORT_SYNTAX_YAML_VALUES_H_
