find_package(Qt6 REQUIRED COMPONENTS Test)

add_layer(test_support DIRECTORIES support USES builtin_labs Qt6::Test)
target_compile_definitions(test_support PRIVATE PROGRAM="$<TARGET_FILE:impetus>")
add_dependencies(test_support impetus)

add_executable(impetus_tests main.cpp)
target_link_libraries(impetus_tests PRIVATE test_support)
target_compile_definitions(impetus_tests PRIVATE SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
set_target_properties(impetus_tests PROPERTIES AUTOMOC ON)
target_precompile_headers(impetus_tests PRIVATE <QTest> <QApplication> <QWidget> <functional> <random> <ranges>)
foreach(directory physics rigid balls labs run io cli gui editor classroom)
    add_directory_sources(impetus_tests ${directory})
endforeach()

file(GLOB tests CONFIGURE_DEPENDS */*Test.cpp)
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND impetus_tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=900000"
                         TIMEOUT 900)
endforeach()

if(IMPETUS_STATIC_LIBSTDCXX)
    # The libstdc++ that comes with the compiler would hide this on the machine that builds.
    add_test(NAME ProgramNeedsNoNewLibstdcxx COMMAND ${CMAKE_OBJDUMP} --private-headers $<TARGET_FILE:impetus>)
    set_tests_properties(ProgramNeedsNoNewLibstdcxx PROPERTIES
                         PASS_REGULAR_EXPRESSION "GLIBC_2" FAIL_REGULAR_EXPRESSION "GLIBCXX_|CXXABI_|GCC_1[3-9]")
endif()

add_executable(impetus_bench)
add_directory_sources(impetus_bench bench)
target_link_libraries(impetus_bench PRIVATE test_support)

add_executable(screenshots documentation/Screenshots.cpp)
target_link_libraries(screenshots PRIVATE test_support)

# The fuzzers are always compiled, to catch interface changes, but only libFuzzer can link them.
option(IMPETUS_FUZZERS "Link the fuzzers, which takes clang" OFF)
foreach(name ExperimentFuzzer NumberFuzzer)
    if(IMPETUS_FUZZERS)
        add_executable(${name} fuzz/${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT fuzz/${name}.cpp)
    endif()
    target_link_libraries(${name} PRIVATE builtin_labs)
endforeach()
