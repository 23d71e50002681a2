find_package(benchmark REQUIRED)

add_executable(gavotte_bench sudoku_bench.cc)
gavotte_configure(gavotte_bench)
set_target_properties(gavotte_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gavotte_bench PRIVATE gavotte::sudoku benchmark::benchmark_main)
