# A new test is a new file in unit/ or integration/. Run them with tests/run.
pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)

function(add_suite name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE PkgConfig::criterion ${ARGN})
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC net PkgConfig::libpq PkgConfig::criterion)
set_source_files_properties(support/scratch.c PROPERTIES COMPILE_DEFINITIONS
                            SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(layer cli http service store stripe core net base)
  if(TARGET ${layer})
    list(APPEND layers ${layer})
  endif()
endforeach()
add_suite(unit support ${layers})
add_suite(integration support ${layers})

foreach(folder bench chaos fuzz)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
