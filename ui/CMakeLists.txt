# It links no QtGui, so it cannot use a widget.
add_folder_library(workspace workspace LINKS solvers)
use_moc(workspace)
target_precompile_headers(workspace REUSE_FROM solvers)

add_folder_library(ui . EXCEPT ^ui/workspace/ LINKS workspace Qt6::Widgets Qt6::Svg Qt6::PrintSupport GIF::GIF)
use_moc(ui)
precompile_headers(ui <QApplication> <QBoxLayout> <QComboBox> <QFileInfo> <QKeyEvent> <QLabel> <QLineEdit> <QMenu>
                   <QPainter> <QPainterPath> <QPushButton> <QScrollArea> <QSettings> <QTimer> <QToolButton>
                   <QUndoStack> <any>)
# The window spends its time inside Qt and the solvers, so optimising it harder would only lengthen the first build.
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-Og>)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/technique-*.png)
qt_add_resources(ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
