add_executable(fuzz-seeds seeds.cpp)
target_link_libraries(fuzz-seeds PRIVATE rigfit-fixtures)
add_test(NAME fuzz_seeds COMMAND fuzz-seeds ${PROJECT_BINARY_DIR}/corpus)
set_tests_properties(fuzz_seeds PROPERTIES FIXTURES_SETUP corpus)

foreach(reader command config gguf text)
    add_executable(fuzz-${reader} ${reader}.cpp)
    target_link_libraries(fuzz-${reader} PRIVATE rigfit-fixtures)
    target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    # A short, seeded run keeps the target working. `packaging/dev fuzz` makes the long ones.
    add_test(NAME fuzz_${reader} COMMAND fuzz-${reader} -seed=1 -runs=3000 ${PROJECT_BINARY_DIR}/corpus/${reader})
    set_tests_properties(fuzz_${reader} PROPERTIES FIXTURES_REQUIRED corpus)
endforeach()
