# A maintainer's tool, which is not installed.
rigfit_library(rigfit-fitting rigfit-common)
add_executable(rigfit-fit main.cpp)
target_link_libraries(rigfit-fit PRIVATE rigfit-fitting)
