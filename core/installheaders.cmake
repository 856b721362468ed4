# Run at install time: installs the library's entry points and the headers that they include, and no others.
function(rigfit_install_headers root destination)
    file(GLOB pending RELATIVE "${root}" "${root}/core/advice/*.h" "${root}/core/engines/registry.h")
    list(APPEND pending
         core/formats/config/configreader.h core/formats/gguf/ggufreader.h core/formats/modeljson.h
         core/formats/safetensors.h
         core/engine/commonsettings.h core/plan/plan.h core/plan/launch.h core/plan/curves.h core/plan/fixes.h
         core/measure/benchreport.h core/measure/measurement.h core/measure/startuplog.h)
    cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    set(installed "")
    while(pending)
        list(POP_FRONT pending header)
        list(APPEND installed ${header})
        cmake_path(GET header PARENT_PATH folder)
        file(INSTALL "${root}/${header}" DESTINATION "${destination}/${folder}")
        file(STRINGS "${root}/${header}" included REGEX "^#include \"core/")
        list(TRANSFORM included REPLACE "^#include \"([^\"]+)\".*" "\\1")
        list(APPEND pending ${included})
        list(REMOVE_ITEM pending ${installed})
    endwhile()
    set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
