add_library(gavotte_dlx STATIC
  problem.cc
  solver.cc
  internal/isa.cc
  internal/links_searcher.cc
  internal/residual.cc
  internal/text.cc
  internal/threads.cc
)
add_library(gavotte::dlx ALIAS gavotte_dlx)
gavotte_configure(gavotte_dlx)
target_link_libraries(gavotte_dlx
  PUBLIC absl::span absl::status absl::statusor absl::time
  PRIVATE absl::fixed_array absl::flat_hash_map absl::strings Threads::Threads)
