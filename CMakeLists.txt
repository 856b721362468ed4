cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.4 CACHE STRING "The first macOS whose library prints a double with to_chars")
project(RigFit VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Plans the memory and speed of LLMs on your own hardware")

option(RIGFIT_APP "Build the window and the command line, which need Qt" ON)
option(RIGFIT_TESTS "Build the tests and benchmarks" ON)
option(RIGFIT_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(RIGFIT_TARBALL "On Linux, package a folder that has its own Qt, in place of a .deb" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # or position-independent code inlines no function that could be replaced

if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/permissive-;/bigobj>")
else()
    # Designated initializers leave members at their defaults on purpose, and counts index containers.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
                        -Woverloaded-virtual -Wno-missing-field-initializers -Wno-sign-conversion)
endif()

include(GNUInstallDirs)
find_package(FastFloat REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

# Parsing these again for each file would take most of a build's time.
set(standardHeaders <algorithm> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span> <string>
                    <variant> <vector> <nlohmann/json.hpp>)
set(qtCoreHeaders ${standardHeaders} <QCommandLineParser> <QCoreApplication> <QDir> <QLocale> <QProcess>
                  <QRegularExpression>)
set(qtWidgetsHeaders ${qtCoreHeaders} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit>
                     <QMainWindow> <QPainter> <QPushButton> <QSettings> <QThreadPool> <QTimer>)

# Compiles each folder of a target as one unit, so two files of a folder cannot give a helper the same name.
function(rigfit_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
if(RIGFIT_APP)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()
if(RIGFIT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
