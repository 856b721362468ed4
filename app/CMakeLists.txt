find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Charts Svg LinguistTools)

# A library of everything in the current folder but main.cpp, which tests link too.
function(rigfit_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
    rigfit_compile_by_folder(${name})
endfunction()

# Where the programs are installed. The tarball's window starts through a script.
set(windowFolder ${CMAKE_INSTALL_BINDIR})
set(commandLineFolder ${CMAKE_INSTALL_BINDIR})
if(WIN32)
    set(windowFolder .)
    set(commandLineFolder .)
    enable_language(RC)
    configure_file(../packaging/windows/rigfit.rc.in rigfit.rc @ONLY)
    set(windowsResources ${CMAKE_CURRENT_BINARY_DIR}/rigfit.rc)
    if(MSVC)
        add_link_options(/MANIFEST:NO) # the resources have one
    endif()
elseif(APPLE)
    set(commandLineFolder RigFit.app/Contents/MacOS)
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # by which macdeployqt finds Qt
elseif(RIGFIT_TARBALL)
    set(windowFolder libexec)
endif()

add_subdirectory(common)
add_subdirectory(cli)
add_subdirectory(hub)
add_subdirectory(gui)
add_subdirectory(fit)
