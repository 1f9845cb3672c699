include(GNUInstallDirs)
set(id org.puzzlebench.Workbench)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS puzzlebench puzzlebench-cli)
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ../resources/icons/puzzlebench.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(DIRECTORY ../docs/ DESTINATION ${share}/doc/puzzlebench FILES_MATCHING PATTERN *.md PATTERN technique-*.png)
install(FILES ../LICENSE DESTINATION ${share}/doc/puzzlebench RENAME copyright)
# The programs hold these two libraries, whose licences have to go with them.
foreach(library cadical cli11)
    install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION ${share}/doc/puzzlebench
            RENAME copyright.${library} OPTIONAL)
endforeach()

foreach(program puzzlebench puzzlebench-cli)
    set(page ${CMAKE_CURRENT_SOURCE_DIR}/${program}.1)
    add_custom_command(OUTPUT ${program}.1.gz COMMAND gzip -9nc ${page} > ${program}.1.gz DEPENDS ${page})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME ${program})
endforeach()
add_custom_target(man-pages ALL DEPENDS puzzlebench.1.gz puzzlebench-cli.1.gz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME puzzlebench)
set(CPACK_PACKAGE_CONTACT "The Puzzle Workbench contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for twelve combinatorial puzzles")
set(CPACK_PACKAGE_DESCRIPTION "Exact answers to edge-matching tiles, Sudoku, cutting stamps and nine contest
classics, with a window that shows each algorithm step by step, and a command
line for scripts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so no tool finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libqt6svg6, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS bubblewrap)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless")
include(CPack)
