find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED)

pybind11_add_module(_native MODULE NO_EXTRAS
  native/batch.cc
  native/call.cc
  native/cover.cc
  native/findings.cc
  native/module.cc
  native/quick_check.cc
  native/record.cc
  native/request.cc
  native/solution_stream.cc
  native/values.cc
)
gavotte_configure(_native)
target_compile_definitions(_native PRIVATE GAVOTTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE gavotte_service)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Another module of the process may have its own copy of CaDiCaL.
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

# With python/ of the build on PYTHONPATH, the package runs without installing.
set(package ${PROJECT_BINARY_DIR}/python/gavotte)
set_target_properties(_native PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS gavotte/*.py gavotte/*.pyi gavotte/py.typed)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()
