gavotte_add_library(gavotte_dlx)
add_library(gavotte::dlx ALIAS gavotte_dlx)
# Fused arithmetic would round differently from one processor to another.
target_compile_options(gavotte_dlx PRIVATE -ffp-contract=off)
target_link_libraries(gavotte_dlx
  PUBLIC absl::inlined_vector absl::span absl::status absl::statusor absl::time gavotte::gmp
  PRIVATE absl::fixed_array absl::flat_hash_map absl::flat_hash_set absl::strings
          Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          $<BUILD_INTERFACE:${utf8_target}>)

if(GavotteCaDiCaL_FOUND)
  set_source_files_properties(internal/engines/sat.cc PROPERTIES COMPILE_DEFINITIONS GAVOTTE_HAS_CADICAL)
  target_link_libraries(gavotte_dlx PRIVATE gavotte::cadical)
else()
  message(STATUS "Building without CaDiCaL: hard large grids will be slow")
endif()

if(GavotteClp_FOUND)
  set_source_files_properties(internal/optimise/simplex.cc PROPERTIES COMPILE_DEFINITIONS GAVOTTE_HAS_CLP)
  target_link_libraries(gavotte_dlx PRIVATE gavotte::clp)
else()
  message(STATUS "Building without Clp: hard searches for the cheapest cover will be slow")
endif()

# Its header defines common words, which must not reach other files.
set_source_files_properties(internal/symmetry/automorphisms.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(GavotteNauty_FOUND)
  set_source_files_properties(internal/symmetry/automorphisms.cc PROPERTIES COMPILE_DEFINITIONS GAVOTTE_HAS_NAUTY)
  target_link_libraries(gavotte_dlx PRIVATE gavotte::nauty)
else()
  message(STATUS "Building without nauty: the library will find no symmetries by itself")
endif()
