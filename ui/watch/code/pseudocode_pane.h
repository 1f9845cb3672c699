#pragma once

#include "ui/watch/side_pane.h"
#include "ui/workspace/run/runner.h"

class QToolButton;

namespace puzzlebench::tracing {

class CodeView;

/// The method that is watched, in words and as a program, with the line of the current step lit. The program
/// stands beside the words where there is room, and otherwise in their place.
class PseudocodePane : public SidePane {
    Q_OBJECT

public:
    explicit PseudocodePane(Runner& runner);

    /// Empty while no line is lit.
    QString litLine() const;
    QString litCode() const;
    /// What shows every line.
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void saveRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followPlayback();
    void arrange();
    bool showsProgram() const;

    Runner& runner_;
    CodeView* words_;
    CodeView* program_;
    QToolButton* code_;
    QToolButton* save_;
    const Method* method_ = nullptr;
};

/// Asks where, and saves the method's program. Throws an InputError.
void saveProgram(QWidget& parent, const Kind& kind, const Method& method);

} // namespace puzzlebench::tracing
