# Runs at install time, and copies Qt beside the programs. packaging/CMakeLists.txt sets:
#   programs    as installed, relative to the prefix
#   libraries   the folder for libraries and plugins, relative to the prefix
#   plugins     Qt's, each in the folder of its kind
#   named       libraries to take whether or not a file lists them
#   search      folders where libraries are, beside those that the files name
cmake_policy(VERSION 3.25...4.4)
set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
cmake_path(SET libraries NORMALIZE ${prefix}/${libraries}/)

if(system STREQUAL Windows)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    if(NOT compiler STREQUAL MSVC)
        set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    endif()
    # Windows' own libraries are in its folder or, in a cross build, nowhere.
    set(ofTheSystem PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]")
else()
    set(ofTheSystem PRE_EXCLUDE_REGEXES "^(ld-linux.*|lib(c|m|dl|pthread|rt|resolv|util))\\.so")
endif()
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${built} MODULES ${plugins} ${named} DIRECTORIES ${search} ${ofTheSystem}
     RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR missing)
if(system STREQUAL Windows)
    # CMake looks for a DLL in lower case, so a cross build finds Qt's only among those that were named.
    list(TRANSFORM missing TOLOWER)
    list(FILTER missing INCLUDE REGEX "^(qt|lib)")
    foreach(library IN LISTS named)
        cmake_path(GET library FILENAME name)
        string(TOLOWER ${name} name)
        list(REMOVE_ITEM missing ${name})
    endforeach()
endif()
if(missing)
    message(FATAL_ERROR "These libraries were not found: ${missing}")
endif()

# Each file is to find the libraries wherever the folder is moved.
function(rigfit_relocate file)
    if(PATCHELF)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(RELATIVE_PATH libraries BASE_DIRECTORY ${folder} OUTPUT_VARIABLE way)
        execute_process(COMMAND ${PATCHELF} --force-rpath --set-rpath "$ORIGIN/${way}" ${file} COMMAND_ERROR_IS_FATAL ANY)
    endif()
endfunction()

function(rigfit_copy file folder)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH ${file} real)
    file(INSTALL ${real} DESTINATION ${folder} RENAME ${name})
    rigfit_relocate(${folder}${name})
endfunction()

foreach(library IN LISTS needed named)
    rigfit_copy(${library} ${libraries})
endforeach()
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    cmake_path(GET kind FILENAME kind)
    rigfit_copy(${plugin} ${libraries}plugins/${kind}/)
endforeach()
foreach(program IN LISTS programs)
    cmake_path(SET program NORMALIZE ${prefix}/${program})
    cmake_path(GET program PARENT_PATH folder)
    cmake_path(RELATIVE_PATH libraries BASE_DIRECTORY ${folder} OUTPUT_VARIABLE way)
    file(WRITE ${folder}/qt.conf "[Paths]\nPrefix = ${way}\n")
    rigfit_relocate(${program})
endforeach()
