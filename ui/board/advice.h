#pragma once

#include <QColor>

#include <any>
#include <functional>

namespace puzzlebench {

/// A button under the board. Its label is also its name for tests and screen readers.
struct Tool {
    QString label;
    QString tip;
    std::function<void()> use;
    bool selected = false;
    bool enabled = true;
    QColor fill;
    /// Sets it a little apart from the tool before.
    bool beginsGroup = false;
    /// Struck through: it can still be used, but its work is done.
    bool spent = false;
};

/// What the card beside the board tells the user, and what the board shows with it.
struct Advice {
    QString title;
    QString text;
    /// Smaller, after the text.
    QString note;
    bool warns = false;
    /// Two at most.
    std::vector<Tool> actions;
    /// They are framed.
    std::vector<int> spots;
    /// Adds to the editor's notes.
    std::function<void(std::any&)> draw;
};

} // namespace puzzlebench
