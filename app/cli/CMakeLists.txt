file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(rigfit-cli ${sources})
target_link_libraries(rigfit-cli PRIVATE rigfit-common)
install(TARGETS rigfit-cli RUNTIME COMPONENT application)
