# fixgen_add_library(NAME FLAG... [DEPENDS FILE...])
#
# A static library of what `fixgen emit FLAG...` writes. The prefix is NAME unless a flag says
# otherwise. DEPENDS names what a --from file reads. Paths start at the current source folder.
#
# fixgen runs while CMake configures: only then can the flags decide which files there are, and
# the headers exist before any target that includes them is built.

if(CMAKE_VERSION VERSION_LESS 3.20)
    message(FATAL_ERROR "fixgen's module needs CMake 3.20 or later")
endif()
cmake_policy(VERSION 3.20)
find_program(FIXGEN fixgen REQUIRED)

function(fixgen_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" DEPENDS)
    string(MAKE_C_IDENTIFIER "${name}" prefix)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.fixgen")
    set(flags --prefix "${prefix}" ${given_UNPARSED_ARGUMENTS})
    _fixgen_inputs(inputs "${flags}" "${given_DEPENDS}")

    _fixgen_fingerprint(wanted "${flags}" "${inputs}" "${folder}")
    set(found "")
    if(EXISTS "${folder}.stamp")
        file(READ "${folder}.stamp" found)
    endif()
    if(NOT found STREQUAL wanted)
        message(STATUS "fixgen: generating ${name}")
        file(REMOVE_RECURSE "${folder}" "${folder}.stamp")
        execute_process(
            COMMAND "${FIXGEN}" emit ${flags} -o "${folder}"
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
            RESULT_VARIABLE status
        )
        if(NOT status EQUAL 0)
            message(FATAL_ERROR "fixgen could not generate ${name} (${status})")
        endif()
        _fixgen_fingerprint(wanted "${flags}" "${inputs}" "${folder}")
        file(WRITE "${folder}.stamp" "${wanted}")
    endif()

    _fixgen_pattern(outputs "${folder}" "*.[Sch]")
    file(GLOB outputs "${outputs}")
    # CMake would silently leave out the files of a language that is not enabled.
    if("${outputs};" MATCHES "\\.S;" AND NOT CMAKE_ASM_COMPILER_LOADED)
        message(FATAL_ERROR "${name} is assembly: add ASM to the languages of project()")
    elseif("${outputs};" MATCHES "\\.c;" AND NOT CMAKE_C_COMPILER_LOADED)
        message(FATAL_ERROR "${name} has C files: add C to the languages of project()")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs} ${outputs})
    add_library("${name}" STATIC ${outputs})
    target_include_directories("${name}" PUBLIC "${folder}")
endfunction()

# The files that decide the output: fixgen's own, a --from file, plans and DEPENDS.
function(_fixgen_inputs result flags files)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH package)
    _fixgen_pattern(own "${package}" "*")
    file(GLOB_RECURSE inputs "${own}")
    list(FILTER inputs EXCLUDE REGEX "/__pycache__/")

    list(TRANSFORM flags REPLACE "^(--from|--plans)=" "\\1;")
    set(previous "")
    set(folders "")
    foreach(flag ${flags})
        if(previous STREQUAL "--from")
            list(APPEND files "${flag}")
            cmake_path(REPLACE_EXTENSION flag LAST_ONLY .plans OUTPUT_VARIABLE plans)
            list(APPEND folders "${plans}")
        elseif(previous STREQUAL "--plans")
            list(APPEND folders "${flag}")
        endif()
        set(previous "${flag}")
    endforeach()

    foreach(path IN LISTS files)
        cmake_path(ABSOLUTE_PATH path NORMALIZE)
        if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
            message(FATAL_ERROR "fixgen needs the file ${path}")
        endif()
        list(APPEND inputs "${path}")
    endforeach()
    foreach(path IN LISTS folders)
        cmake_path(ABSOLUTE_PATH path NORMALIZE)
        _fixgen_pattern(plans "${path}" "*.plan")
        file(GLOB_RECURSE plans CONFIGURE_DEPENDS "${plans}") # tune may add some
        list(APPEND inputs ${plans})
    endforeach()
    set(${result} "${inputs}" PARENT_SCOPE)
endfunction()

# It covers the output too, so that a file that was edited or lost is written again.
function(_fixgen_fingerprint result flags inputs folder)
    _fixgen_pattern(outputs "${folder}" "*")
    file(GLOB_RECURSE outputs "${outputs}")
    set(text "${FIXGEN};${flags}")
    foreach(path IN LISTS inputs outputs)
        file(SHA256 "${path}" hash)
        string(APPEND text ";${path};${hash}")
    endforeach()
    string(SHA256 hash "${text}")
    set(${result} "${hash}" PARENT_SCOPE)
endfunction()

# For file(GLOB), which would take characters of the folder's name for wildcards.
function(_fixgen_pattern result folder names)
    string(REGEX REPLACE "([][*?])" "[\\1]" folder "${folder}")
    set(${result} "${folder}/${names}" PARENT_SCOPE)
endfunction()
