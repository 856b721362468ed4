add_executable(rigfit-benchmark main.cpp commands.cpp growth.cpp inputs.cpp processes.cpp timing.cpp window.cpp)
target_link_libraries(rigfit-benchmark PRIVATE rigfit-desk)
target_compile_options(rigfit-benchmark PRIVATE -UQT_NO_CAST_FROM_ASCII)
set_target_properties(rigfit-benchmark PROPERTIES UNITY_BUILD ON)

add_executable(first-paint-rigfit firstpaint/main.cpp)
target_link_libraries(first-paint-rigfit PRIVATE rigfit-gui)

add_executable(first-paint-empty firstpaint/main.cpp)
target_link_libraries(first-paint-empty PRIVATE Qt6::Charts)
target_compile_definitions(first-paint-empty PRIVATE EMPTY_CHART)

add_executable(peak-memory peakmemory/main.cpp)

add_dependencies(rigfit-benchmark first-paint-rigfit first-paint-empty peak-memory)

add_executable(rigfit-unfamiliar unfamiliar/main.cpp)
target_link_libraries(rigfit-unfamiliar PRIVATE rigfit-common)
