#include "ui/watch/tree/diagram_pane.h"

#include "ui/panels/icon_button.h"
#include "ui/watch/tree/diagram_view.h"

namespace puzzlebench::tracing {

DiagramPane::DiagramPane(Runner& runner)
    : SidePane("tree"), tracer_(runner), view_(new DiagramView(tracer_)) {
    rejected_ = addButton("rejected", Tr::tr("Show the rejected candidates"),
                          [this] { tracer_.setShowsRejected(!tracer_.showsRejected()); });
    rejected_->setCheckable(true);
    unfold_ = addButton("unfold", {}, [this] { tracer_.setUnfoldsAll(!tracer_.unfoldsAll()); });
    addButton("minus", Tr::tr("Zoom out (−)"), [this] { view_->zoomBy(1 / DiagramView::zoomStep); });
    addButton("plus", Tr::tr("Zoom in (+)"), [this] { view_->zoomBy(DiagramView::zoomStep); });
    whole_ = addButton("fit", {}, [this] { view_->showWhole(!view_->showsWhole()); });
    enlarge_ = addButton("enlarge", {}, [this] {
        enlarged_ = !enlarged_;
        showState();
        Q_EMIT roomChanged();
    });
    setBody(view_);
    connect(&tracer_, &Tracer::changed, this, &DiagramPane::showState);
    connect(view_, &DiagramView::framingChanged, this, &DiagramPane::showState);
}

void DiagramPane::showState() {
    const DiagramPtr& diagram = tracer_.diagram();
    setFilled(diagram != nullptr);
    if (!diagram)
        return;
    const QString title = diagram->title();
    setTitle(title);
    view_->setAccessibleName(title);
    rejected_->setVisible(tracer_.canShowRejected());
    unfold_->setVisible(diagram->isTree());
    const bool all = tracer_.unfoldsAll();
    unfold_->become(all ? "fold" : "unfold",
                    all ? Tr::tr("Fold finished subtrees") : Tr::tr("Unfold all subtrees"));
    const bool whole = view_->showsWhole();
    whole_->become(whole ? "follow" : "fit",
                   whole ? Tr::tr("Follow the run (0)") : Tr::tr("Show all of it (0)"));
    enlarge_->become(enlarged_ ? "shrink" : "enlarge",
                     enlarged_ ? Tr::tr("Bring the panels back") : Tr::tr("Enlarge this pane"));
}

} // namespace puzzlebench::tracing
