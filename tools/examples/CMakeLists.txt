# A project of its own, which builds against an installed Gavotte.
cmake_minimum_required(VERSION 3.21)
project(gavotte_examples LANGUAGES CXX)

if(NOT TARGET gavotte::dlx)
  find_package(gavotte REQUIRED COMPONENTS dlx)
endif()

foreach(example pentominoes queens rota)
  add_executable(example_${example} ${example}.cc)
  target_link_libraries(example_${example} PRIVATE gavotte::dlx)
endforeach()

enable_testing()
add_test(NAME Example.pentominoes COMMAND example_pentominoes)
add_test(NAME Example.queens COMMAND example_queens)
add_test(NAME Example.rota COMMAND example_rota)
set_tests_properties(Example.pentominoes PROPERTIES PASS_REGULAR_EXPRESSION "\n8 packings")
set_tests_properties(Example.queens PROPERTIES PASS_REGULAR_EXPRESSION "^92 solutions")
set_tests_properties(Example.rota PROPERTIES PASS_REGULAR_EXPRESSION "least cost 738\n")
