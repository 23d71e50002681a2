# Defines gavotte::yaml, which is LibYAML.

find_path(GAVOTTE_YAML_INCLUDE_DIR yaml.h)
find_library(GAVOTTE_YAML_LIBRARY yaml)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(GavotteYaml REQUIRED_VARS GAVOTTE_YAML_LIBRARY GAVOTTE_YAML_INCLUDE_DIR)

if(GavotteYaml_FOUND AND NOT TARGET gavotte::yaml)
  add_library(gavotte::yaml UNKNOWN IMPORTED)
  set_target_properties(gavotte::yaml PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${GAVOTTE_YAML_INCLUDE_DIR}"
    IMPORTED_LOCATION "${GAVOTTE_YAML_LIBRARY}")
endif()
