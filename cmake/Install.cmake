# Two components: `game` for players, and `library` for find_package(backstep).
include(CMakePackageConfigHelpers)

install(TARGETS backstep backstep-cli COMPONENT game)
install(FILES LICENSE LICENSE-ASSETS.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT game)

if(UNIX)
    install(FILES packaging/linux/backstep.6 packaging/linux/backstep-cli.6
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT game)
endif()

if(UNIX AND NOT APPLE)
    set(id games.backstep.Backstep)
    install(FILES packaging/linux/${id}.desktop
        DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
    install(FILES packaging/linux/${id}.metainfo.xml
        DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT game)
    foreach(size 32 64 128 256)
        install(FILES packaging/icons/${size}.png RENAME ${id}.png COMPONENT game
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps")
    endforeach()
endif()

install(TARGETS backstep_core EXPORT backstep COMPONENT library)
install(DIRECTORY include/backstep TYPE INCLUDE COMPONENT library)
install(EXPORT backstep NAMESPACE backstep:: FILE backstepConfig.cmake
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/backstep" COMPONENT library)
# What works against one release works against every later one.
write_basic_package_version_file(backstepConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/backstepConfigVersion.cmake"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/backstep" COMPONENT library)
