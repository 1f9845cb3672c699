#pragma once

#include "ui/watch/present/slide_screen.h"
#include "ui/watch/tree/tracer.h"
#include "ui/workspace/scenes.h"

namespace puzzlebench {

class BoardWidget;
class Workspace;

/// A tab's run on the full screen. The answer shows only when it is asked for.
class Presentation : public SlideScreen {
    Q_OBJECT

public:
    explicit Presentation(BoardWidget& board);

    Slide slide() const override;

protected:
    const Painter& painter() const override;
    void beginRun() override;
    void goOn() override;
    void goBack() override;
    void pressOwnKey(int key) override;

private:
    void toggleAnswer();
    void hideAnswer();
    void showCode(std::optional<tracing::CodeText::Form> form);

    BoardWidget& board_;
    Workspace& workspace_;
    tracing::Tracer tracer_;
    tracing::CodeText code_;
    bool showsTree_ = false;
    std::optional<ShownAnswer> answer_;
    Job solving_;
};

} // namespace puzzlebench
