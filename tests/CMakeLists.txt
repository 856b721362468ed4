find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB familyCases CONFIGURE_DEPENDS support/cases/*.cpp)
add_library(rigfit-fixtures STATIC support/fixtures.cpp support/gguffile.cpp support/familycases.cpp ${familyCases})
target_link_libraries(rigfit-fixtures PUBLIC RigFit::core)

# No test may reach the user's own settings.
set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en RIGFIT_HOME=${CMAKE_CURRENT_BINARY_DIR}/home
                XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home QT_FORCE_STDERR_LOGGING=1)
list(APPEND environment QT_ENABLE_REGEXP_JIT=0) # as prepareProcess() does, for which Qt Test's main has no place
if(CMAKE_HOST_WIN32)
    cmake_path(SET fonts "$ENV{WINDIR}/Fonts") # which the offscreen platform does not know of
    list(APPEND environment QT_QPA_FONTDIR=${fonts})
    set(path PATH=path_list_prepend:$<TARGET_FILE_DIR:Qt6::Core>)
endif()

# Each tst_NAME.cpp in `folder` is one Qt Test suite.
function(rigfit_suites folder)
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(suite IN LISTS suites)
        get_filename_component(name ${suite} NAME_WE)
        add_executable(${name} ${suite})
        target_link_libraries(${name} PRIVATE rigfit-fixtures Qt6::Test ${ARGN})
        target_compile_definitions(${name} PRIVATE QT_NO_KEYWORDS)
        # Tests write their texts as plain literals.
        target_compile_options(${name} PRIVATE -UQT_NO_CAST_FROM_ASCII)
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            set(first ${name})
            target_precompile_headers(${name} PRIVATE ${qtCoreHeaders} <QTest>)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" ENVIRONMENT_MODIFICATION "${path}")
    endforeach()
endfunction()

rigfit_suites(core)

if(RIGFIT_FUZZ)
    add_subdirectory(fuzz)
endif()

if(RIGFIT_APP)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Network Charts)
    add_library(rigfit-app-fixtures STATIC support/appfixtures.cpp support/fakehub.cpp)
    target_link_libraries(rigfit-app-fixtures PUBLIC rigfit-fixtures rigfit-hub)
    target_compile_options(rigfit-app-fixtures PRIVATE -UQT_NO_CAST_FROM_ASCII)
    target_compile_definitions(rigfit-app-fixtures PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                                                           PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_executable(sleeper support/sleeper.cpp)
    add_dependencies(rigfit-app-fixtures rigfit rigfit-cli sleeper)

    add_library(rigfit-desk STATIC support/desk.cpp)
    target_link_libraries(rigfit-desk PUBLIC rigfit-app-fixtures rigfit-gui Qt6::Test)
    target_compile_options(rigfit-desk PRIVATE -UQT_NO_CAST_FROM_ASCII)

    rigfit_suites(app rigfit-app-fixtures rigfit-fitting)
    rigfit_suites(app/gui rigfit-desk)
    if(LINUX)
        add_subdirectory(benchmarks)
    endif()

    add_test(NAME installed_package
             COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DEXAMPLE=${PROJECT_SOURCE_DIR}/docs/example
                     -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR} "-DPREFIXES=${CMAKE_PREFIX_PATH}"
                     -DTOOLCHAIN=${CMAKE_TOOLCHAIN_FILE} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                     -DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/installedpackage.cmake)
endif()
