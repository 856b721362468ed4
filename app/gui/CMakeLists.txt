rigfit_library(rigfit-gui rigfit-common rigfit-hub Qt6::Widgets)
target_link_libraries(rigfit-gui PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(rigfit-gui PRIVATE ${qtWidgetsHeaders})
set_target_properties(rigfit-gui PROPERTIES AUTOMOC ON)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(rigfit-gui manual PREFIX /rigfit BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(rigfit WIN32 main.cpp)
target_link_libraries(rigfit PRIVATE rigfit-gui)
install(TARGETS rigfit RUNTIME COMPONENT application)
