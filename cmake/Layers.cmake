# Most compile and lint time goes into Qt's headers, so each directory is one translation unit.
option(CMAKE_UNITY_BUILD "Compile each directory as one file: faster for a full build, slower after a small edit" ON)

# Adds the sources of `directory` to `target`. With NO_UNITY, each is compiled separately.
# The header set makes the current source directory the root of the includes.
function(add_directory_sources target directory)
    file(GLOB headers CONFIGURE_DEPENDS ${directory}/*.h)
    file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cpp)
    if(NOT "NO_UNITY" IN_LIST ARGN)
        # clang's analyser follows the includes of a file only if its name contains UnifiedSource.
        string(MAKE_C_IDENTIFIER "UnifiedSource_${directory}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    endif()
    target_sources(${target} PRIVATE ${sources} PUBLIC FILE_SET HEADERS FILES ${headers})
endfunction()

# Defines a static library, and a test that it includes only its own headers and those of the layers that it uses.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "DIRECTORIES;USES")
    add_library(${name} STATIC)
    foreach(directory IN LISTS layer_DIRECTORIES)
        add_directory_sources(${name} ${directory})
    endforeach()
    target_link_libraries(${name} PUBLIC ${layer_USES})

    set_target_properties(${name} PROPERTIES TRANSITIVE_COMPILE_PROPERTIES VISIBLE_DIRECTORIES
                          VISIBLE_DIRECTORIES "${layer_DIRECTORIES}" INTERFACE_VISIBLE_DIRECTORIES "${layer_DIRECTORIES}")
    set(visible "$<JOIN:$<REMOVE_DUPLICATES:$<TARGET_PROPERTY:${name},VISIBLE_DIRECTORIES>>,|>")
    add_test(NAME LayerIncludes_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
             COMMAND grep -rnP "^#include \"(?!(${visible})/|ui_|\\w+\\.moc)" ${layer_DIRECTORIES})
    set_tests_properties(LayerIncludes_${name} PROPERTIES PASS_REGULAR_EXPRESSION "^\n?$")
endfunction()

# Compiles Designer forms into headers that `target` can include.
function(add_forms target pattern)
    file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/${pattern})
    qt_wrap_ui(headers ${forms})
    target_sources(${target} PRIVATE ${headers})
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
