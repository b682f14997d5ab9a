# A new test is a new file in unit/ or integration/. Run them with tests/run.
pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)

function(add_suite name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE PkgConfig::criterion ${ARGN})
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
# The rest of the simulator shares some function names with the product, so it cannot be linked in.
add_library(support STATIC ${support_sources} ${PROJECT_SOURCE_DIR}/src/sim/transport.c)
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC demo PkgConfig::libpq PkgConfig::criterion)
set_property(SOURCE support/scratch.c PROPERTY COMPILE_DEFINITIONS
             SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_suite(unit support cli)
add_suite(integration support cli)

add_subdirectory(bench)
add_subdirectory(chaos)
add_subdirectory(fuzz)
