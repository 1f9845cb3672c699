#pragma once

#include "ui/watch/side_pane.h"
#include "ui/watch/tree/tracer.h"

namespace puzzlebench::tracing {

class DiagramView;

/// The search tree or the layers of the run that is watched, with the buttons that go with them.
class DiagramPane : public SidePane {
public:
    explicit DiagramPane(Runner& runner);

    const Tracer& tracer() const { return tracer_; }
    DiagramView& view() const { return *view_; }
    /// It asks for all the room that the board can spare.
    bool isEnlarged() const { return enlarged_; }

private:
    void showState();

    Tracer tracer_;
    DiagramView* view_;
    IconButton* whole_ = nullptr;
    IconButton* rejected_ = nullptr;
    IconButton* unfold_ = nullptr;
    IconButton* enlarge_ = nullptr;
    bool enlarged_ = false;
};

} // namespace puzzlebench::tracing
