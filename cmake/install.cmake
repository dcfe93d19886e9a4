# What `make install` and `make packages` hold: the game with its site, the physics and fluid
# libraries, and the licences. tools/package builds the site first, and then the target `shipping`.

include(CMakePackageConfigHelpers)
set(shipping ${PROJECT_BINARY_DIR}/shipping)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

add_custom_target(shipping
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DCACHE=${BOLTYARD_CACHE}
        -DOUT=${shipping}/LICENCES.txt -P ${packaging}/licences.cmake
    DEPENDS boltyard)

# ---- The game. It finds the site from where it lies itself, so an installation can be moved.

set_target_properties(boltyard PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # libraries from conda
install(TARGETS boltyard DESTINATION bin)
install(DIRECTORY ${BOLTYARD_OUTPUT}/web DESTINATION share/boltyard)
install(FILES packaging/boltyard.desktop DESTINATION share/applications)
install(FILES web/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME boltyard.svg)
install(FILES ${shipping}/LICENCES.txt DESTINATION share/doc/boltyard RENAME copyright)
install(FILES README.md DESTINATION share/doc/boltyard)
install(DIRECTORY docs examples DESTINATION share/doc/boltyard)

# ---- The libraries

# The game's own objects, joined with what they use of base/, and with every name but by_* made
# private, so that none can clash with a program's own.
function(add_public_library library description)
    set(object ${shipping}/${library}.o)
    set(archive ${shipping}/libboltyard-${library}.a)
    add_custom_command(OUTPUT ${archive} DEPENDS boltyard_${library} boltyard_base
        COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${object} -Wl,--whole-archive
            $<TARGET_FILE:boltyard_${library}> -Wl,--no-whole-archive $<TARGET_FILE:boltyard_base>
        COMMAND ${CMAKE_OBJCOPY} --strip-debug --wildcard --keep-global-symbol=by_* ${object}
        COMMAND ${CMAKE_AR} rcs ${archive} ${object}
        VERBATIM)
    add_custom_target(shipping_${library} DEPENDS ${archive})
    add_dependencies(shipping shipping_${library})
    configure_file(packaging/library.pc.in ${shipping}/boltyard-${library}.pc @ONLY)
    install(FILES ${archive} DESTINATION lib)
    install(FILES ${shipping}/boltyard-${library}.pc DESTINATION lib/pkgconfig)

    # So that `make lint` knows how the example is compiled.
    add_executable(example_${library} EXCLUDE_FROM_ALL examples/${library}.c)
    use_project_settings(example_${library})
    target_link_libraries(example_${library} PRIVATE boltyard_${library})
endfunction()

add_public_library(physics "Rigid-body physics for machines, with the same bits on every platform")
add_public_library(fluid "Incompressible flow in two dimensions, with the same bits on every platform")
install(DIRECTORY include/boltyard DESTINATION include)
write_basic_package_version_file(${shipping}/BoltyardConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES packaging/BoltyardConfig.cmake ${shipping}/BoltyardConfigVersion.cmake
    DESTINATION lib/cmake/Boltyard)

# ---- The .deb

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME boltyard)
set(CPACK_PACKAGE_CONTACT "The Boltyard contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "machine-building game with exact physics")
set(CPACK_PACKAGE_DESCRIPTION "Bolt a machine together, bind its motors to keys or a program, and
drive it. It hosts shared worlds, which guests join from a browser, and
comes with its physics and fluid libraries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1") # SDL loads them by name
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, ca-certificates")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
