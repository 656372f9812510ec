# GCC builds the product. Clang is accepted for the fuzzers, and for additional diagnostics.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Impetus requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

# Debian 12's libstdc++ lacks symbols that GCC 16 emits. The sanitizers intercept only the shared library.
option(IMPETUS_STATIC_LIBSTDCXX "Link libstdc++ statically, so that the program starts where the system's is older" ON)
if(IMPETUS_STATIC_LIBSTDCXX)
    add_link_options(-static-libstdc++)
    # std::format needs arithmetic helpers that Debian 12's libgcc_s lacks. The unwinder stays shared with Qt.
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lgcc")
endif()
