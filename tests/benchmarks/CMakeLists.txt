add_executable(rigfit-benchmark main.cpp processes.cpp)
target_link_libraries(rigfit-benchmark PRIVATE rigfit-desk)
target_compile_options(rigfit-benchmark PRIVATE -UQT_NO_CAST_FROM_ASCII)

add_executable(first-paint-rigfit firstpaint.cpp)
target_link_libraries(first-paint-rigfit PRIVATE rigfit-gui)

add_executable(first-paint-empty firstpaint.cpp)
target_link_libraries(first-paint-empty PRIVATE Qt6::Charts)
target_include_directories(first-paint-empty PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(first-paint-empty PRIVATE EMPTY_CHART)

add_dependencies(rigfit-benchmark first-paint-rigfit first-paint-empty)

add_executable(rigfit-unfamiliar unfamiliar.cpp)
target_link_libraries(rigfit-unfamiliar PRIVATE rigfit-common)
