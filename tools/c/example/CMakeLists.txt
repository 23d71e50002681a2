# A project of its own in plain C, which builds against an installed Gavotte.
cmake_minimum_required(VERSION 3.21)
project(gavotte_c_example LANGUAGES C)

if(NOT TARGET gavotte::c)
  find_package(gavotte REQUIRED COMPONENTS c)
endif()

add_executable(example_game game.c)
target_link_libraries(example_game PRIVATE gavotte::c)

enable_testing()
add_test(NAME Example.game COMMAND example_game)
set_tests_properties(Example.game PROPERTIES PASS_REGULAR_EXPRESSION
                     "\"grade\":\"easy\".*\"text\":\"In box 4.*\"status\":\"cancelled\".*`colour`")
