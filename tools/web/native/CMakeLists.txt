# The service layer as one WebAssembly module. tools/page runs this under emcmake.

cmake_minimum_required(VERSION 3.24)
# Probes need not link, which takes long here.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_BUILD_TYPE None CACHE STRING "The options below say how to optimise")
project(gavotte_web LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(features -fwasm-exceptions -msimd128)
add_compile_options(${features} -DNDEBUG -Os)
include(libraries.cmake)

set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(GAVOTTE_WITH_CLP OFF CACHE BOOL "")
get_filename_component(root ../../.. ABSOLUTE)
add_subdirectory(${root} gavotte)
add_subdirectory(${root}/tools/service service)

# Size matters for the download, so only the searches, and what every puzzle of a batch passes, are built for speed.
list(APPEND hot dlx/internal/engines/bitset/*.cc dlx/internal/engines/links/*.cc sudoku/engines/simd/*.cc
     sudoku/engines/propagation/*.cc sudoku/constraints/automaton.cc sudoku/constraints/nfa.cc sudoku/symbols.cc
     sudoku/forms/records/grid_decoder.cc sudoku/forms/values/json_tape.cc sudoku/import/syntax/json_pieces.cc)
list(TRANSFORM hot PREPEND ${root}/)
file(GLOB hot ${hot})
set_source_files_properties(${hot} TARGET_DIRECTORY gavotte_dlx gavotte_sudoku PROPERTIES COMPILE_OPTIONS -O3)
foreach(library gavotte_dlx gavotte_sudoku gavotte_service)
  set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endforeach()

add_executable(gavotte_web module.cc)
gavotte_configure(gavotte_web)
target_link_libraries(gavotte_web PRIVATE gavotte_service)
set_target_properties(gavotte_web PROPERTIES OUTPUT_NAME gavotte SUFFIX .wasm)
# It needs none of Emscripten's JavaScript, so it starts alike everywhere, and afresh at once after a fault.
target_link_options(gavotte_web PRIVATE ${features} -O1 -sSTANDALONE_WASM --no-entry -sASSERTIONS=0
                    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB
                    -Wl,--stack-first)
# Above -O1 Emscripten gives Binaryen options that conda-forge's release lacks, so it is called here.
add_custom_command(TARGET gavotte_web POST_BUILD
                   COMMAND wasm-opt -O2 --always-inline-max-function-size=12 --strip-debug --strip-producers --enable-simd --enable-exception-handling
                           --enable-bulk-memory --enable-nontrapping-float-to-int --enable-multivalue
                           --enable-reference-types $<TARGET_FILE:gavotte_web> -o $<TARGET_FILE:gavotte_web>)
