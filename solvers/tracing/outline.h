#pragma once

#include "solvers/tracing/guess_wording.h"

#include <map>

namespace puzzlebench::tracing {

/// The user's own choices, by a node's first step: true unfolds all that is under it, and false folds it.
using Folds = std::map<std::int64_t, bool>;

/// One thing to draw: a node, a folded subtree, a bundle of siblings, levels that are left out, or a
/// candidate that was rejected.
struct Item {
    enum class Form { Single, Folded, Bundle, Levels, Rejected };

    Form form = Form::Single;
    Node node;
    int parent = -1;
    int level = 0;
    std::vector<int> children;
    /// The step whose board it stands for.
    std::int64_t moment = 0;
    GuessLabel guess;
    /// Above it: the guess, less its subject where the parent shows that as its `question`.
    QString label;
    QString question;
    bool onPath = false;
    /// It comes after the moment that is shown.
    bool ahead = false;
    /// The user has unfolded it, or a node above it.
    bool unfolded = false;

    bool failed() const { return !node.open && !node.stored && node.solutions == 0; }
};

/// How much of a tree to draw.
struct Detail {
    int siblings = 10;
    std::size_t levels = 80;
    /// Beside the path, the ways to a few solutions are open, and so is all of a small game.
    bool opensMore = true;
    /// Along the path.
    bool showsRejected = false;
};

/// As much of a tree as is worth drawing at one moment, and never more than `mostItems`. The path to that
/// moment is open. Parents come before their children.
struct Outline {
    static constexpr int mostItems = 1500;

    Outline(const SearchTree& tree, std::int64_t moment, const Folds& folds, const GuessWording& wording,
            const Detail& detail = {});

    std::vector<Item> items;
    /// The end of the path.
    int current = 0;

    /// Each phase is a search of its own, so the root that holds them together is not drawn.
    bool isForest = false;
};

} // namespace puzzlebench::tracing
