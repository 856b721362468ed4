# An installer and a portable zip, with everything in one folder.
rigfit_install(../LICENSE . RENAME LICENSE.txt)
rigfit_install(copyright . RENAME NOTICES.txt)
rigfit_install(../CHANGELOG.md .)
rigfit_install_manual(docs)

if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS_SKIP ON)
    include(InstallRequiredSystemLibraries)
    install(FILES ${CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS} DESTINATION . COMPONENT runtime EXCLUDE_FROM_ALL)
endif()
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compilerFolder)
rigfit_bundle_qt(PROGRAMS rigfit.exe LIBRARIES . NAMED $<TARGET_RUNTIME_DLLS:rigfit>
                 PLUGINS QWindowsIntegrationPlugin QSchannelBackendPlugin QSvgIconPlugin QSvgPlugin
                 SEARCH $<TARGET_FILE_DIR:Qt6::Core> ${compilerFolder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME RigFit-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY RigFit)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY RigFit)
set(CPACK_PACKAGE_EXECUTABLES rigfit RigFit)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_DISPLAY_NAME RigFit)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/rigfit.ico)
set(CPACK_NSIS_MUI_UNIICON ${CMAKE_CURRENT_LIST_DIR}/rigfit.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME rigfit.exe)

# The plan file type. The call tells Explorer that the types have changed.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\.rigfit" "" "RigFit.Plan"
  WriteRegStr SHCTX "Software\Classes\RigFit.Plan" "" "RigFit plan"
  WriteRegStr SHCTX "Software\Classes\RigFit.Plan\DefaultIcon" "" "$INSTDIR\rigfit.exe,0"
  WriteRegStr SHCTX "Software\Classes\RigFit.Plan\shell\open\command" "" '"$INSTDIR\rigfit.exe" "%1"'
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey SHCTX "Software\Classes\.rigfit"
  DeleteRegKey SHCTX "Software\Classes\RigFit.Plan"
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
]])
