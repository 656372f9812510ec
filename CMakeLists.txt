cmake_minimum_required(VERSION 4.4)
project(Impetus VERSION 0.1.0 DESCRIPTION "Mechanics labs for the classroom" LANGUAGES CXX)

include(cmake/Toolchain.cmake)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Fused multiply-adds would round differently from one PC to the next, and so change a run.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_KEYWORDS)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Concurrent PrintSupport Svg LinguistTools OPTIONAL_COMPONENTS DBus Multimedia)
find_package(hwy 1.0 REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

include(cmake/Layers.cmake)
add_subdirectory(src)
include(cmake/Packaging.cmake)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
