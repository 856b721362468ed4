# What each system needs beside the programs, and its packages.
find_package(Qt6 REQUIRED COMPONENTS Core Gui Network Svg)

function(rigfit_install file folder)
    install(FILES ${file} DESTINATION ${folder} COMPONENT application ${ARGN})
endfunction()

function(rigfit_install_manual folder)
    install(DIRECTORY ../docs/ DESTINATION ${folder} COMPONENT application FILES_MATCHING PATTERN *.md PATTERN *.png
            PATTERN example EXCLUDE)
endfunction()

# The component `runtime`, which only packages have: Qt's plugins, its Chinese texts, and every library that those and
# the programs need. bundle.cmake says what the arguments are.
function(rigfit_bundle_qt)
    cmake_parse_arguments(PARSE_ARGV 0 "" "" "LIBRARIES" "PROGRAMS;PLUGINS;NAMED;SEARCH")
    set(runtime COMPONENT runtime EXCLUDE_FROM_ALL)
    list(TRANSFORM _PLUGINS REPLACE "(.+)" "$<TARGET_FILE:Qt6::\\1>")
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm
            DESTINATION ${_LIBRARIES}/translations ${runtime})
    install(CODE "set(built [[$<TARGET_FILE:rigfit>]])
                  set(programs [[${_PROGRAMS}]])
                  set(libraries [[${_LIBRARIES}]])
                  set(plugins [[${_PLUGINS}]])
                  set(named [[${_NAMED}]])
                  set(search [[${_SEARCH}]])
                  set(system ${CMAKE_SYSTEM_NAME})
                  set(compiler ${CMAKE_CXX_COMPILER_ID})
                  set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])
                  set(PATCHELF [[${PATCHELF}]])"
            SCRIPT ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bundle.cmake ${runtime})
endfunction()

set(CPACK_PACKAGE_NAME RigFit)
set(CPACK_PACKAGE_VENDOR "RigFit developers")
set(CPACK_PACKAGE_CONTACT "RigFit developers <maintainers@rigfit.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "planner for the memory and speed of LLMs on your own hardware")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};RigFit;application;/;${PROJECT_BINARY_DIR};RigFit;runtime;/")
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
if(WIN32)
    include(windows/windows.cmake)
elseif(APPLE)
    include(macos/macos.cmake)
else()
    include(linux/linux.cmake)
endif()
include(CPack)
