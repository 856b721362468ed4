find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

file(GLOB familyCases CONFIGURE_DEPENDS support/cases/*.cpp)
add_library(rigfit-fixtures STATIC support/fixtures.cpp support/gguffile.cpp support/familycases.cpp ${familyCases})
target_link_libraries(rigfit-fixtures PUBLIC RigFit::core)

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
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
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
    target_compile_definitions(rigfit-app-fixtures PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                                                          PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    add_dependencies(rigfit-app-fixtures rigfit rigfit-cli)

    add_library(rigfit-desk STATIC support/desk.cpp)
    target_link_libraries(rigfit-desk PUBLIC rigfit-app-fixtures rigfit-gui Qt6::Test)
    target_compile_options(rigfit-desk PRIVATE -UQT_NO_CAST_FROM_ASCII)

    rigfit_suites(app rigfit-app-fixtures rigfit-fitting)
    rigfit_suites(app/gui rigfit-desk)
    add_subdirectory(benchmarks)

    add_test(NAME installed_package
             COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DEXAMPLE=${PROJECT_SOURCE_DIR}/docs/example
                     -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR} "-DPREFIXES=${CMAKE_PREFIX_PATH}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/installedpackage.cmake)
endif()
