#pragma once

class QMenu;

namespace puzzlebench {

class MainWindow;

/// Lecturing and homework, for the open tab's puzzle.
void fillTeachMenu(QMenu& menu, MainWindow& window);

} // namespace puzzlebench
