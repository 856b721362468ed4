# Installs RigFit into an empty folder, compiles each of its headers, and builds and runs the example against it.
set(work ${BUILD}/tests/installed)
file(REMOVE_RECURSE ${work})
list(APPEND PREFIXES ${work}/prefix)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

function(build_against_install source name type)
    execute_process(COMMAND ${CMAKE_COMMAND} -S ${source} -B ${work}/${name} -G ${GENERATOR}
                            -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_PREFIX_PATH=${PREFIXES}"
                            -DCMAKE_TOOLCHAIN_FILE=${TOOLCHAIN} -DCMAKE_FIND_ROOT_PATH=${work}/prefix
                            -DCMAKE_BUILD_TYPE=${type} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${CMAKE_COMMAND} --build ${work}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

build_against_install(${CMAKE_CURRENT_LIST_DIR}/installedheaders headers "")
build_against_install(${EXAMPLE} example Release) # Visual C++ links only what is built alike
execute_process(COMMAND ${EMULATOR} ${work}/example/example${SUFFIX} OUTPUT_VARIABLE printed
                COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed MATCHES "^fits, up to [0-9]+ tokens")
    message(FATAL_ERROR "The example printed: ${printed}")
endif()
