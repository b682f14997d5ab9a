# One static library for each folder. A layer links only the layers that it may include.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Builds every file in `folder` into `layer`, as the Asset array `table`.
function(embed layer table folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  add_custom_command(
    OUTPUT ${table}.c
    COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DFOLDER=${folder} -DOUTPUT=${table}.c -P ${script}
    DEPENDS ${files} ${script})
  target_sources(${layer} PRIVATE ${table}.c)
endfunction()

add_layer(base PkgConfig::glib-2.0 PkgConfig::libcjson PkgConfig::libcrypto Threads::Threads m)
add_layer(net base PkgConfig::libmicrohttpd PkgConfig::gnutls PkgConfig::libcurl)
add_layer(core base)
add_layer(stripe core net)
add_layer(store core PkgConfig::libpq)
embed(store statements ${CMAKE_CURRENT_SOURCE_DIR}/store/sql)
embed(store migrations ${PROJECT_SOURCE_DIR}/migrations)
add_layer(service stripe store)
embed(service report_assets ${CMAKE_CURRENT_SOURCE_DIR}/service/reports/assets)
add_layer(http service)
embed(http console_files ${CMAKE_CURRENT_SOURCE_DIR}/http/console)
embed(http openapi_files ${CMAKE_CURRENT_SOURCE_DIR}/http/openapi)
add_layer(cli http)
add_executable(closeout cli/main.c)
target_link_libraries(closeout PRIVATE cli)

add_layer(sim net)
embed(sim sim_data ${CMAKE_CURRENT_SOURCE_DIR}/sim/data)
add_executable(closeout-sim sim/main.c)
target_link_libraries(closeout-sim PRIVATE sim)
