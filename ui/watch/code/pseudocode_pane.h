#pragma once

#include "ui/watch/side_pane.h"
#include "ui/workspace/run/runner.h"

namespace puzzlebench::tracing {

class Listing;

/// The pseudocode of the method that is watched, with the line of the current step lit.
class PseudocodePane : public SidePane {
public:
    explicit PseudocodePane(Runner& runner);

    /// Empty while no line is lit.
    QString litLine() const;
    /// What shows every line.
    int heightForWidth(int width) const override;

private:
    void followPlayback();

    Runner& runner_;
    Listing* listing_;
    const char* pseudocode_ = nullptr;
};

} // namespace puzzlebench::tracing
