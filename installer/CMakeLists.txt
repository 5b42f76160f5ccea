# All that is Assay's own lies in lib/assay, laid out as the build folder is. The rest of the prefix gets links to it.
set(home lib/assay)
set(programs assay assay-workbench assay-model assay-simulator assay-torch assay-vtk)
install(TARGETS ${programs} RUNTIME DESTINATION ${home}/bin LIBRARY DESTINATION ${home}/bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/ DESTINATION ${home}/share/assay
        PATTERN __pycache__ EXCLUDE PATTERN runs EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${home}/share/doc)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${home}/share/doc)
install(FILES assay.desktop assay.svg completion.bash DESTINATION ${home}/share/desktop)
install(FILES qt.conf DESTINATION ${home}/bin)
install(PROGRAMS register DESTINATION ${home})

install(CODE "
    set(home \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${home}\")
    file(GLOB programs \${home}/bin/*assay*)
    foreach(program IN LISTS programs)
        file(RPATH_SET FILE \${program} NEW_RPATH \$ORIGIN/../lib)
    endforeach()
    execute_process(COMMAND_ERROR_IS_FATAL ANY
                    COMMAND \"${CMAKE_PREFIX_PATH}/bin/python3\" \"${CMAKE_CURRENT_SOURCE_DIR}/bundle.py\"
                            \"${CMAKE_PREFIX_PATH}\" \"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\" \${home})
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \${home}/register)")
