rigfit_library(rigfit-common RigFit::core Qt6::Core)
target_compile_definitions(rigfit-common PUBLIC QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII
                                                RIGFIT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(rigfit-common PRIVATE ${qtCoreHeaders})
if(WIN32)
    target_link_libraries(rigfit-common PRIVATE cfgmgr32 dxgi)
endif()

file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.json ${PROJECT_SOURCE_DIR}/resources/*.svg)
# Not compressed, so that each is read where it lies.
qt_add_resources(rigfit-common catalogue PREFIX /rigfit BASE ${PROJECT_SOURCE_DIR}/resources FILES ${data}
                 OPTIONS -no-compress)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(rigfit-common translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
