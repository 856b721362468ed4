# A disk image of RigFit.app, which holds Qt and rigfit-cli too.
set(contents RigFit.app/Contents)
rigfit_install(../LICENSE ${contents}/Resources)
rigfit_install(copyright ${contents}/Resources RENAME NOTICES.txt)
rigfit_install(../CHANGELOG.md ${contents}/Resources)
rigfit_install_manual(${contents}/Resources/docs)

# macdeployqt leaves out Qt's texts. Apple silicon runs nothing unsigned, so the bundle is signed last, ad hoc.
set(runtime COMPONENT runtime EXCLUDE_FROM_ALL)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm
        DESTINATION ${contents}/Resources/translations ${runtime})
install(CODE [[
    set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/RigFit.app")
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${app}" "-executable=${app}/Contents/MacOS/rigfit-cli"
                    COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE "${app}/Contents/Resources/qt.conf" "[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n")
    execute_process(COMMAND codesign --force --deep --sign - "${app}" COMMAND_ERROR_IS_FATAL ANY)
]] ${runtime})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME RigFit-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME RigFit)
