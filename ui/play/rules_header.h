#pragma once

class QWidget;

namespace puzzlebench {

class BoardWidget;

/// The title, the author and the rules, to stand above the board. In the workbench it shows only what the
/// puzzle's setter has written.
QWidget* makeRulesHeader(BoardWidget& board);

} // namespace puzzlebench
