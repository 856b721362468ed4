file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)

add_library(rigfit-core STATIC ${sources})
add_library(RigFit::core ALIAS rigfit-core)
target_sources(rigfit-core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
target_compile_features(rigfit-core PUBLIC cxx_std_20)
target_link_libraries(rigfit-core PUBLIC nlohmann_json::nlohmann_json)
rigfit_compile_by_folder(rigfit-core)
target_precompile_headers(rigfit-core PRIVATE ${standardHeaders})
set_target_properties(rigfit-core PROPERTIES EXPORT_NAME core)


set(packageDir ${CMAKE_INSTALL_LIBDIR}/cmake/RigFit)
configure_file(RigFitConfigVersion.cmake.in RigFitConfigVersion.cmake @ONLY)
install(TARGETS rigfit-core EXPORT RigFitTargets
        ARCHIVE COMPONENT development
        FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rigfit COMPONENT development)
install(EXPORT RigFitTargets NAMESPACE RigFit:: DESTINATION ${packageDir} COMPONENT development)
install(FILES RigFitConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/RigFitConfigVersion.cmake
        DESTINATION ${packageDir} COMPONENT development)
