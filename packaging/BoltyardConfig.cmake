# find_package(Boltyard) gives the static libraries Boltyard::physics and Boltyard::fluid.

include(CMakeFindDependencyMacro)
find_dependency(Threads)

get_filename_component(boltyard_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
foreach(boltyard_library IN ITEMS physics fluid)
    if(NOT TARGET Boltyard::${boltyard_library})
        add_library(Boltyard::${boltyard_library} STATIC IMPORTED)
        set_target_properties(Boltyard::${boltyard_library} PROPERTIES
            IMPORTED_LOCATION "${boltyard_prefix}/lib/libboltyard-${boltyard_library}.a"
            INTERFACE_INCLUDE_DIRECTORIES "${boltyard_prefix}/include"
            # So that the numbers which a caller works out for it are the same everywhere too.
            INTERFACE_COMPILE_OPTIONS -ffp-contract=off
            INTERFACE_LINK_LIBRARIES "m;Threads::Threads")
    endif()
endforeach()
