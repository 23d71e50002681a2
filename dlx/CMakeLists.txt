set(kernels internal/bitset/engine_avx2.cc internal/bitset/engine_avx512.cc
            internal/bitset/engine_baseline.cc)
# Each includes the same headers for a different target.
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(gavotte_dlx STATIC
  formats.cc
  problem.cc
  search.cc
  solver.cc
  verify.cc
  internal/bitset/bit_matrix.cc
  internal/cheapest.cc
  internal/csv.cc
  internal/driver.cc
  internal/engines.cc
  internal/isa.cc
  internal/json_reader.cc
  internal/links_searcher.cc
  internal/matrix_reader.cc
  internal/memo_counter.cc
  internal/memo_table.cc
  internal/pricing.cc
  internal/probing.cc
  internal/problem_reader.cc
  internal/residual.cc
  internal/sat.cc
  internal/text.cc
  internal/threads.cc
  ${kernels}
)
add_library(gavotte::dlx ALIAS gavotte_dlx)
gavotte_configure_library(gavotte_dlx)
# Fused arithmetic would round differently from one processor to another.
target_compile_options(gavotte_dlx PRIVATE -ffp-contract=off)
target_link_libraries(gavotte_dlx
  PUBLIC absl::span absl::status absl::statusor absl::time gavotte::gmp
  PRIVATE absl::fixed_array absl::flat_hash_map absl::flat_hash_set absl::strings
          Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(GavotteCaDiCaL_FOUND)
  set_source_files_properties(internal/sat.cc PROPERTIES COMPILE_DEFINITIONS GAVOTTE_HAS_CADICAL)
  target_link_libraries(gavotte_dlx PRIVATE gavotte::cadical)
else()
  message(STATUS "Building without CaDiCaL: hard large grids will be slow")
endif()
