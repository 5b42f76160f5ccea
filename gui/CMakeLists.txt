if(EXISTS ${QCUSTOMPLOT_DIR}/qcustomplot.cpp)
    add_library(qcustomplot STATIC ${QCUSTOMPLOT_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17 EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(qcustomplot PUBLIC Qt6::PrintSupport)
else()
    find_library(QCUSTOMPLOT_LIBRARY QCustomPlotQt6 HINTS ${QCUSTOMPLOT_DIR} REQUIRED)
    add_library(qcustomplot INTERFACE)
    target_compile_definitions(qcustomplot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
    # Linked by name, so that its own needs are met from this Qt and not from the system's.
    target_link_libraries(qcustomplot INTERFACE ${QCUSTOMPLOT_LIBRARY} -Wl,--push-state,--no-as-needed Qt6::OpenGL Qt6::PrintSupport -Wl,--pop-state)
endif()
target_include_directories(qcustomplot SYSTEM INTERFACE ${QCUSTOMPLOT_DIR})

add_library(assay_gui STATIC
    coverage/coveragepage.cpp coverage/heatmapview.cpp coverage/slicechooser.cpp
    editor/cachepreview.cpp editor/editorpage.cpp editor/findbar.cpp editor/highlighter.cpp editor/importdialog.cpp editor/meaningpanel.cpp
    editor/requirementsdocument.cpp editor/snleditor.cpp
    glossary/glossaryedits.cpp glossary/glossarypage.cpp
    plots/chartview.cpp plots/cloudview.cpp plots/histogram.cpp plots/plotstyle.cpp plots/svgview.cpp
    report/reportpage.cpp
    review/comparisontab.cpp review/detailpanel.cpp review/explanationtab.cpp review/facettree.cpp review/gallery.cpp
    review/gallerytab.cpp review/measurestab.cpp review/regioncard.cpp review/testspage.cpp review/textpictures.cpp
    review/correctiondialog.cpp review/factrows.cpp review/sceneview.cpp review/verdicttable.cpp
    search/regionspanel.cpp search/searchpage.cpp search/tracepanel.cpp
    shell/commandpalette.cpp shell/consent.cpp shell/imagestrip.cpp shell/jobpanel.cpp shell/mainwindow.cpp
    shell/projectview.cpp shell/runcommands.cpp shell/startpage.cpp shell/theme.cpp shell/translation.cpp
    shell/widgets.cpp shell/worker.cpp shell/workspace.cpp
    states/criteriatab.cpp states/errorstab.cpp states/machinetab.cpp states/machineview.cpp states/replaypanel.cpp
    states/statespage.cpp
    wizard/newprojectwizard.cpp wizard/pathfield.cpp wizard/rangespage.cpp wizard/wiringpage.cpp)
set_target_properties(assay_gui PROPERTIES AUTOMOC ON)
target_include_directories(assay_gui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(assay_gui PUBLIC assay_report assay_setup Qt6::Widgets PRIVATE qcustomplot Qt6::Svg)
target_compile_options(assay_gui PRIVATE -O1)
target_precompile_headers(assay_gui PRIVATE <QtWidgets> <filesystem> <format> <ranges>)
assay_configure(assay_gui)
# A QCustomPlot that was built with another Qt must use its own copies of Qt's templates, so programs export none.
target_compile_options(assay_gui INTERFACE -fvisibility=hidden)
target_link_options(assay_gui INTERFACE LINKER:--exclude-libs,ALL)
# QCustomPlot's header uses Qt's keywords.
set_source_files_properties(plots/chartview.cpp plots/histogram.cpp plots/plotstyle.cpp
                            PROPERTIES COMPILE_OPTIONS -UQT_NO_KEYWORDS SKIP_PRECOMPILE_HEADERS ON)

find_package(VTK REQUIRED COMPONENTS FiltersSources RenderingOpenGL2)
add_library(assay-vtk MODULE plots/vtkmodule.cpp)
target_include_directories(assay-vtk PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(assay-vtk PRIVATE ${VTK_LIBRARIES})
vtk_module_autoinit(TARGETS assay-vtk MODULES ${VTK_LIBRARIES})
assay_configure(assay-vtk)
add_dependencies(assay_gui assay-vtk)

qt_add_lrelease(TS_FILES ${PROJECT_SOURCE_DIR}/translations/assay_de.ts QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(assay_gui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
