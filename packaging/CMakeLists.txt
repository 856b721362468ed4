# What a Linux desktop needs beside the programs, and the .deb.
set(appId org.rigfit.RigFit)

function(rigfit_install file folder)
    install(FILES ${file} DESTINATION ${folder} COMPONENT application ${ARGN})
endfunction()

# Debian's policy wants man pages and changelogs compressed, with no time stamp.
function(rigfit_install_gzipped file folder name)
    find_program(GZIP gzip REQUIRED)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${packed}
                    COMMAND_ERROR_IS_FATAL ANY)
    rigfit_install(${packed} ${folder})
endfunction()

set(docs ${CMAKE_INSTALL_DATADIR}/doc/rigfit)
rigfit_install(rigfit.desktop ${CMAKE_INSTALL_DATADIR}/applications)
rigfit_install(${appId}.metainfo.xml ${CMAKE_INSTALL_DATADIR}/metainfo)
rigfit_install(rigfit-mime.xml ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME rigfit.xml)
rigfit_install(../resources/icons/rigfit.svg ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
rigfit_install(copyright ${docs})
rigfit_install_gzipped(rigfit.1 ${CMAKE_INSTALL_MANDIR}/man1 rigfit.1)
rigfit_install_gzipped(rigfit-cli.1 ${CMAKE_INSTALL_MANDIR}/man1 rigfit-cli.1)
rigfit_install_gzipped(../CHANGELOG.md ${docs} NEWS)
rigfit_install_gzipped(changelog ${docs} changelog)
install(DIRECTORY ../docs/ DESTINATION ${docs} COMPONENT application FILES_MATCHING PATTERN *.md PATTERN *.png
        PATTERN example EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rigfit)
set(CPACK_PACKAGE_CONTACT "RigFit developers <maintainers@rigfit.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "planner for the memory and speed of LLMs on your own hardware")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Pick a model, a quantization and a GPU, and see whether it fits and how fast
it will run under llama.cpp, Ollama, MLX or vLLM, without the file or the
hardware.
In English, Simplified Chinese and Vietnamese.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};RigFit;application;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-core, fonts-noto-cjk, ca-certificates")
include(CPack)
