rigfit_library(rigfit-gui rigfit-common rigfit-hub Qt6::Widgets)
target_link_libraries(rigfit-gui PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(rigfit-gui PRIVATE ${qtWidgetsHeaders})
set_target_properties(rigfit-gui PROPERTIES AUTOMOC ON)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(rigfit-gui manual PREFIX /rigfit BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(rigfit WIN32 MACOSX_BUNDLE main.cpp ${windowsResources})
target_link_libraries(rigfit PRIVATE rigfit-gui)
install(TARGETS rigfit RUNTIME DESTINATION ${windowFolder} COMPONENT application
                       BUNDLE DESTINATION . COMPONENT application)

if(WIN32)
    # A shell prefers rigfit.com to rigfit.exe, and waits only for a console program. So `rigfit --export` has ended,
    # and left its exit status, when the prompt returns.
    add_executable(rigfit-console main.cpp ${windowsResources})
    target_link_libraries(rigfit-console PRIVATE rigfit-gui)
    set_target_properties(rigfit-console PROPERTIES OUTPUT_NAME rigfit SUFFIX .com PDB_NAME rigfit-console)
    add_dependencies(rigfit rigfit-console)
    install(TARGETS rigfit-console RUNTIME DESTINATION ${windowFolder} COMPONENT application)
elseif(APPLE)
    set(icon ${PROJECT_SOURCE_DIR}/packaging/macos/rigfit.icns)
    target_sources(rigfit PRIVATE ${icon})
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(rigfit PROPERTIES OUTPUT_NAME RigFit
                                            MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
endif()
