file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)

add_library(rigfit-core STATIC ${sources} ${headers})
add_library(RigFit::core ALIAS rigfit-core)
target_include_directories(rigfit-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(rigfit-core PUBLIC cxx_std_20)
target_link_libraries(rigfit-core PUBLIC nlohmann_json::nlohmann_json Threads::Threads
                                  PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
rigfit_compile_by_folder(rigfit-core)
target_precompile_headers(rigfit-core PRIVATE ${standardHeaders})
set_target_properties(rigfit-core PROPERTIES EXPORT_NAME core)

set(headerDir ${CMAKE_INSTALL_INCLUDEDIR}/rigfit)
set(packageDir ${CMAKE_INSTALL_LIBDIR}/cmake/RigFit)
configure_file(RigFitConfigVersion.cmake.in RigFitConfigVersion.cmake @ONLY)
install(TARGETS rigfit-core EXPORT RigFitTargets ARCHIVE COMPONENT development INCLUDES DESTINATION ${headerDir})
install(SCRIPT installheaders.cmake
        CODE "rigfit_install_headers([[${PROJECT_SOURCE_DIR}]] [[${headerDir}]])" COMPONENT development)
install(EXPORT RigFitTargets NAMESPACE RigFit:: DESTINATION ${packageDir} COMPONENT development)
install(FILES RigFitConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/RigFitConfigVersion.cmake
        DESTINATION ${packageDir} COMPONENT development)
