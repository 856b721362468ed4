# What a Linux desktop needs beside the programs.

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
rigfit_install(linux/rigfit.desktop ${CMAKE_INSTALL_DATADIR}/applications)
rigfit_install(linux/org.rigfit.RigFit.metainfo.xml ${CMAKE_INSTALL_DATADIR}/metainfo)
rigfit_install(linux/rigfit-mime.xml ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME rigfit.xml)
rigfit_install(../resources/icons/rigfit.svg ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
rigfit_install(copyright ${docs})
rigfit_install_gzipped(linux/rigfit.1 ${CMAKE_INSTALL_MANDIR}/man1 rigfit.1)
rigfit_install_gzipped(linux/rigfit-cli.1 ${CMAKE_INSTALL_MANDIR}/man1 rigfit-cli.1)
rigfit_install_gzipped(../CHANGELOG.md ${docs} NEWS)
rigfit_install_gzipped(linux/changelog ${docs} changelog)
rigfit_install_manual(${docs})

if(RIGFIT_TARBALL)
    include(linux/tarball.cmake)
else()
    include(linux/debian.cmake)
endif()
