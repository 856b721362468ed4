find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Charts Svg LinguistTools)

# A library of everything in the current folder but main.cpp, which tests link too.
function(rigfit_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
    rigfit_compile_by_folder(${name})
endfunction()

add_subdirectory(common)
add_subdirectory(cli)
add_subdirectory(hub)
add_subdirectory(gui)
add_subdirectory(fit)
