cmake_minimum_required(VERSION 3.21)
project(dawson VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A chess problem composer and solver")

option(DAWSON_NATIVE "Use every instruction of this machine; the binary may not run on others" OFF)
option(DAWSON_WERROR "Treat compiler warnings as errors" OFF)
option(DAWSON_LONG_RUN "Optimise under the sanitizers too" OFF)
option(DAWSON_TESTS "Build the tests" ON)
set(DAWSON_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Flags.cmake)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pegtl REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)

# One object library a folder, so that a unity build never mixes two folders' private names.
add_library(dawson_settings INTERFACE)
target_include_directories(dawson_settings INTERFACE src ${PROJECT_SOURCE_DIR})
target_include_directories(dawson_settings SYSTEM INTERFACE ${CADICAL_INCLUDE_DIR})
target_link_libraries(dawson_settings INTERFACE ${CADICAL_LIBRARY}
    CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json taocpp::pegtl Threads::Threads yaml-cpp)

add_library(dawson_library STATIC)
target_link_libraries(dawson_library PUBLIC dawson_settings)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/*)
list(REMOVE_ITEM folders cli)
foreach(folder IN LISTS folders)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
    if(sources)
        add_library(dawson_${folder} OBJECT ${sources})
        target_link_libraries(dawson_${folder} PRIVATE dawson_settings)
        target_sources(dawson_library PRIVATE $<TARGET_OBJECTS:dawson_${folder}>)
    endif()
endforeach()

# Each search kernel has a file to itself, so that the compiler inlines it as far as it can.
if(CMAKE_BUILD_TYPE STREQUAL Release)
    set_target_properties(dawson_search PROPERTIES UNITY_BUILD OFF)
endif()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX /main.cpp$)
add_library(dawson_cli OBJECT ${cli_sources})
target_compile_definitions(dawson_cli PRIVATE DAWSON_VERSION="${PROJECT_VERSION}")
target_link_libraries(dawson_cli PRIVATE dawson_settings)

add_executable(dawson src/cli/main.cpp)
target_link_libraries(dawson PRIVATE dawson_cli dawson_library)

include(cmake/Install.cmake)

if(DAWSON_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
