# Installs RigFit into an empty folder, and builds and runs the example against it with find_package.
set(work ${BUILD}/tests/installed)
file(REMOVE_RECURSE ${work})
list(APPEND PREFIXES ${work}/prefix)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -S ${EXAMPLE} -B ${work}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
                        "-DCMAKE_PREFIX_PATH=${PREFIXES}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${work}/build COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${work}/build/example OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed MATCHES "^fits, up to [0-9]+ tokens")
    message(FATAL_ERROR "The example printed: ${printed}")
endif()
