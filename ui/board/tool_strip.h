#pragma once

#include "ui/board/editor.h"

#include <QWidget>

class QToolButton;

namespace puzzlebench {

class BoardWidget;

/// An editor's tools as buttons, centred, in as many rows as they need.
class ToolStrip : public QWidget {
public:
    explicit ToolStrip(BoardWidget& board);

    /// Larger keys, for the Play view.
    void setRoomy(bool roomy);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTools();
    void arrange();

    BoardWidget& board_;
    bool roomy_ = false;
    std::vector<Tool> tools_;
    std::vector<QToolButton*> buttons_; ///< kept and reused, since a tool may be clicked as they change
};

} // namespace puzzlebench
