# cmake -S . -B build --toolchain mps2/toolchain.cmake    (or another board's)
# cmake --build build
# ctest --test-dir build --verbose
cmake_minimum_required(VERSION 3.21)
project(fixgen_example C ASM)

if(NOT BOARD)
    message(FATAL_ERROR "Choose --toolchain B/toolchain.cmake, where B is mps2, microbit, virt or virt-zbkb")
endif()

find_program(FIXGEN fixgen REQUIRED)
execute_process(COMMAND ${FIXGEN} --cmake-module OUTPUT_VARIABLE module OUTPUT_STRIP_TRAILING_WHITESPACE)
include(${module})

set(FIXGEN_FLAGS "" CACHE STRING "More flags for fixgen emit, such as --goal size")
separate_arguments(flags UNIX_COMMAND "${FIXGEN_FLAGS}")
option(GCM "Check GCM too")
if(GCM)
    list(APPEND flags --mode gcm)
endif()

add_compile_options(${CPU_FLAGS} -g -Os -ffreestanding -Wall -Wextra)
fixgen_add_library(aes --cipher aes128 ${FIXGEN_TARGET} ${flags})

add_executable(example main.c ${BOARD}/board.c ${STARTUP})
if(GCM)
    target_sources(example PRIVATE gcm.c)
    target_compile_definitions(example PRIVATE GCM)
endif()
set_target_properties(example PROPERTIES SUFFIX .elf LINK_DEPENDS ${LINKER_SCRIPT})
target_include_directories(example PRIVATE .)
target_link_options(example PRIVATE ${CPU_FLAGS} ${LINK_FLAGS} -nostdlib -T${LINKER_SCRIPT})
target_link_options(example PRIVATE -Wl,--gc-sections,-z,noexecstack)
target_link_libraries(example PRIVATE aes gcc)

enable_testing()
add_test(NAME qemu COMMAND ${QEMU} -display none -serial stdio -kernel $<TARGET_FILE:example>)
set_tests_properties(qemu PROPERTIES PASS_REGULAR_EXPRESSION PASS TIMEOUT 60)
