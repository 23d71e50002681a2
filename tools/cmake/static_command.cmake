# Links a program with the static archives beside the shared libraries of Abseil
# and yaml-cpp, if they have them. Loading thirty of those takes as long as checking
# 20,000 puzzles, and loading the C++ runtime a third of a short run.
function(gavotte_link_statically program)
  get_directory_property(targets DIRECTORY ${gavotte_SOURCE_DIR} IMPORTED_TARGETS)
  list(FILTER targets INCLUDE REGEX "^(absl::|yaml-cpp)")
  set(archives)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
      get_target_property(shared ${target} LOCATION)
      string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${shared}")
      if(EXISTS "${archive}")
        list(APPEND archives "${archive}")
      endif()
    endif()
  endforeach()
  if(archives)
    # The shared libraries come later on the line, and are then not needed.
    target_link_libraries(${program} PRIVATE -Wl,--start-group ${archives} -Wl,--end-group)
    target_link_options(${program} PRIVATE -Wl,--as-needed -static-libstdc++ -static-libgcc)
  endif()
endfunction()
