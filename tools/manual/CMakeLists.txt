add_executable(gavotte_manual bash_completion.cc main.cc man_page.cc)
gavotte_configure(gavotte_manual)
target_link_libraries(gavotte_manual PRIVATE gavotte_commands)

add_custom_command(OUTPUT gavotte.1 gavotte.bash
                   COMMAND gavotte_manual gavotte.1 gavotte.bash DEPENDS gavotte_manual)
add_custom_target(gavotte_manual_pages ALL DEPENDS gavotte.1 gavotte.bash)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gavotte.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gavotte.bash RENAME gavotte
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
