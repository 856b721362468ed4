# A folder that runs anywhere, with the Qt and the C++ library that it was built against.
find_program(PATCHELF patchelf REQUIRED)
set(libraries ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS})
install(PROGRAMS linux/launcher DESTINATION bin RENAME rigfit COMPONENT application)
rigfit_install(../LICENSE .)
# Qt loads OpenSSL only when it is needed.
rigfit_bundle_qt(PROGRAMS libexec/rigfit bin/rigfit-cli LIBRARIES lib NAMED ${libraries}/libssl.so.3
                 PLUGINS QXcbIntegrationPlugin QOffscreenIntegrationPlugin QSvgIconPlugin QSvgPlugin
                         QTlsBackendOpenSSLPlugin QComposePlatformInputContextPlugin QIbusPlatformInputContextPlugin
                 SEARCH ${libraries})
install(DIRECTORY ${PROJECT_BINARY_DIR}/licences DESTINATION ${docs} COMPONENT runtime EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME rigfit-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
