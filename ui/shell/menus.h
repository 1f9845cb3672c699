#pragma once

namespace puzzlebench {

class Appearance;
class MainWindow;

/// The menu bar, the tool bar and every shortcut. Each action applies to the tab that is open.
void addMenus(MainWindow& window, Appearance& appearance);

} // namespace puzzlebench
