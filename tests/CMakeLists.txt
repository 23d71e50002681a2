find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# Only a test that hangs should reach this limit. Sanitizers make some twenty times as slow.
set(timeout 600)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(timeout 1200)
endif()

file(GLOB sources CONFIGURE_DEPENDS dlx/*_test.cc sudoku/*_test.cc support/*.cc)
add_executable(gavotte_tests ${sources})
gavotte_configure(gavotte_tests)
# Optimising tests takes far longer than running them.
target_compile_options(gavotte_tests PRIVATE -O0)
target_precompile_headers(gavotte_tests PRIVATE <gmock/gmock.h> <absl/status/statusor.h>)
target_link_libraries(gavotte_tests PRIVATE gavotte::sudoku absl::strings GTest::gmock GTest::gtest_main)
gtest_discover_tests(gavotte_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT ${timeout})

add_executable(kernel_portability sudoku/kernel_portability.cc)
gavotte_configure(kernel_portability)
target_link_libraries(kernel_portability PRIVATE gavotte::sudoku)
add_test(NAME Kernel.RunsOnItsOwn COMMAND kernel_portability)

add_executable(gavotte_cross_check sudoku/cross_check.cc support/kernel_oracle.cc)
gavotte_configure(gavotte_cross_check)
set_target_properties(gavotte_cross_check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gavotte_cross_check PRIVATE gavotte::sudoku absl::strings)

# The sanitizers replace the allocator themselves.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  add_executable(check_allocations sudoku/allocations.cc)
  gavotte_configure(check_allocations)
  target_link_libraries(check_allocations PRIVATE gavotte::sudoku)
  add_test(NAME Checker.AllocatesOnlyItsSolutions COMMAND check_allocations)

  add_executable(out_of_memory_test programs/out_of_memory_test.cc support/cover_oracle.cc)
  gavotte_configure(out_of_memory_test)
  target_link_libraries(out_of_memory_test PRIVATE gavotte::sudoku absl::strings GTest::gtest_main)
  if(GAVOTTE_BUILD_C)
    target_compile_definitions(out_of_memory_test PRIVATE GAVOTTE_HAS_C)
    target_link_libraries(out_of_memory_test PRIVATE gavotte::c)
  endif()
  add_test(NAME OutOfMemory.EndsInAStatus COMMAND out_of_memory_test)
  set_tests_properties(OutOfMemory.EndsInAStatus PROPERTIES TIMEOUT ${timeout})
endif()

# One test for each script in the folder.
function(add_script_tests suite folder python)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
  set(environment GAVOTTE=$<TARGET_FILE:gavotte>
                  PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli:${PROJECT_BINARY_DIR}/python)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${suite}.${name} COMMAND ${python} -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${suite}.${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT ${timeout})
  endforeach()
endfunction()

if(GAVOTTE_BUILD_COMMAND)
  target_sources(gavotte_tests PRIVATE programs/deadline_test.cc programs/service_test.cc)
  target_link_libraries(gavotte_tests PRIVATE gavotte_commands)
  add_script_tests(Command cli Python3::Interpreter)
  # These test what a browser makes of the output, to which a sanitizer adds nothing.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    add_script_tests(Browser browser Python3::Interpreter)
  endif()
  if(GAVOTTE_BUILD_PYTHON)
    set(python Python3::Interpreter)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
      find_package(Python3 REQUIRED COMPONENTS Development.Embed)
      set(python sanitized_python)
      add_executable(${python} python/interpreter.cc)
      target_link_libraries(${python} PRIVATE Python3::Python)
    endif()
    add_script_tests(Python python ${python})
  endif()
endif()

# Needs Clang, and -fsanitize=fuzzer-no-link among the flags of the whole build.
option(GAVOTTE_FUZZ "Build the libFuzzer targets" OFF)
if(GAVOTTE_FUZZ)
  foreach(name problem_fuzzer puzzle_fuzzer)
    add_executable(${name} fuzz/${name}.cc)
    gavotte_configure(${name})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name} PRIVATE gavotte::sudoku nlohmann_json::nlohmann_json)
    # What it finds goes to the first folder.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}_corpus)
    add_test(NAME Fuzz.${name}
             COMMAND ${name} -seed=1 -runs=20000 -max_len=1500 -timeout=20 ${name}_corpus
                     ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds ${PROJECT_SOURCE_DIR}/data)
  endforeach()
endif()
