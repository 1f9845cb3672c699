#include "solvers/tracing/outline.h"

#include <algorithm>

namespace puzzlebench::tracing {
namespace {

class Outliner {
public:
    Outliner(const SearchTree& tree, std::int64_t moment, const Folds& folds, const GuessWording& wording,
             const Detail& detail)
        : tree_(tree),
          moment_(moment),
          folds_(folds),
          wording_(wording),
          detail_(detail),
          path_(tree.pathAt(moment)) {}

    /// Returns the end of the path.
    int openPath() {
        int item = addNode(0, -1);
        std::size_t level = 0;
        // A phase that searches has the room to itself.
        if (path_.size() > 1 && tree_[1].phase && tree_[path_[1]].held > 1)
            item = addNode(path_[++level], item);
        if (const std::size_t shown = level; path_.size() > detail_.levels + 2 + shown) {
            items_[item].form = Item::Form::Single;
            level = path_.size() - detail_.levels;
            item = addNode(path_[level - 1], item);
            items_[item].form = Item::Form::Levels;
            items_[item].label = Tr::tr("%Ln levels", nullptr, static_cast<std::int64_t>(level - shown) - 1);
            item = addNode(path_[level], item);
        }
        for (; level + 1 < path_.size(); ++level)
            item = addChildren(item, path_[level + 1]);
        addChildren(item, -1);
        return item;
    }

    /// Level by level, so that what finds no room is the finest detail.
    std::vector<Item> openTheRest() {
        for (int item = 0; item < std::ssize(items_); ++item)
            if (std::ssize(items_) + detail_.siblings + 2 <= Outline::mostItems && wantsOpening(items_[item]))
                addChildren(item, -1);
        return std::move(items_);
    }

private:
    bool wantsOpening(const Item& item) const {
        constexpr int fewSolutions = 3;
        constexpr int smallTree = 60;
        if (item.form != Item::Form::Folded || item.level >= 2 * static_cast<int>(Detail().levels))
            return false;
        if (item.unfolded || folds_.contains(item.node.first))
            return item.unfolded;
        if (!detail_.opensMore || (item.node.solutions == 0 && item.node.settled == 0))
            return false;
        return tree_.size() <= smallTree || (item.node.settled == 0 && item.node.solutions <= fewSolutions);
    }

    int addItem(const Node& node, int index, int parent) {
        Item item{.node = node, .parent = parent, .moment = node.endOfRun()};
        item.onPath = node.first <= moment_ && moment_ <= node.last;
        item.ahead = node.first > moment_;
        if (item.onPath && node.settled > moment_)
            item.node.settled = 0;
        if (node.bundle)
            item.form = Item::Form::Bundle;
        else if (parent >= 0 && node.guesses > (node.phase ? 0 : 1))
            item.form = Item::Form::Folded;
        const int place = static_cast<int>(items_.size());
        if (parent >= 0) {
            item.level = items_[parent].level + 1;
            item.unfolded = items_[parent].unfolded;
            items_[parent].children.push_back(place);
        }
        if (const auto chosen = folds_.find(node.first); chosen != folds_.end())
            item.unfolded = chosen->second;
        items_.push_back(std::move(item));
        indices_.push_back(index);
        return place;
    }

    int addNode(int index, int parent) {
        const int place = addItem(tree_[index], index, parent);
        Item& item = items_[place];
        if (parent >= 0 && !item.node.bundle)
            item.guess = wording_(item.node);
        item.label = item.guess.whole();
        return place;
    }

    /// Going to it shows the sibling `nearest`, so the user can leaf through any number of them.
    void addBundle(std::span<const int> siblings, int parent, int nearest) {
        Node all = tree_[siblings.front()];
        for (const int sibling : siblings.subspan(1))
            all.absorb(tree_[sibling]);
        Item& item = items_[addItem(all, nearest, parent)];
        item.moment = tree_[nearest].endOfRun();
        if (std::ranges::none_of(siblings, [this](int sibling) { return tree_[sibling].bundle; }))
            item.label = Tr::tr("%1 more").arg(grouped(std::ssize(siblings)));
    }

    /// Those around the child `wanted`, or else the first. Returns the item of that child.
    int addChildren(int parent, int wanted) {
        const std::vector<int> children = tree_.childrenOf(indices_[parent]);
        if (children.empty())
            return -1;
        items_[parent].form = Item::Form::Single;
        const int count = static_cast<int>(children.size());
        const auto middle = static_cast<int>(std::ranges::lower_bound(children, wanted) - children.begin());
        int from = std::clamp(middle - detail_.siblings / 2, 0, std::max(0, count - detail_.siblings));
        int to = std::min(count, from + detail_.siblings);
        from = from == 1 ? 0 : from; // a bundle of one would save nothing
        to = to == count - 1 ? count : to;

        int found = -1;
        if (from > 0)
            addBundle(std::span(children).first(from), parent, children[from - 1]);
        for (int at = from; at < to; ++at)
            if (const int item = addNode(children[at], parent); children[at] == wanted)
                found = item;
        if (to < count)
            addBundle(std::span(children).subspan(to), parent, children[to]);
        shareSubject(items_[parent]);
        if (detail_.showsRejected && items_[parent].onPath)
            addRejected(parent, wording_.rejectedBeside(tree_[children.front()]));
        return found;
    }

    void addRejected(int parent, QStringList candidates) {
        if (const qsizetype kept = std::max(detail_.siblings - 1, 2); candidates.size() > kept + 1)
            candidates =
                candidates.first(kept) + QStringList{Tr::tr("%1 more").arg(candidates.size() - kept)};
        for (const QString& candidate : candidates) {
            Item& item = items_[addItem({.first = -1, .last = -1}, 0, parent)];
            item.form = Item::Form::Rejected;
            item.label = candidate;
            item.moment = items_[parent].moment;
        }
    }

    void shareSubject(Item& parent) {
        QStringList subjects;
        for (const int child : parent.children)
            if (items_[child].form != Item::Form::Bundle)
                subjects.append(items_[child].guess.subject);
        subjects.removeDuplicates();
        if (subjects.size() != 1)
            return;
        parent.question = subjects.front();
        for (const int child : parent.children)
            if (items_[child].form != Item::Form::Bundle)
                items_[child].label = items_[child].guess.choice;
    }

    const SearchTree& tree_;
    std::int64_t moment_;
    const Folds& folds_;
    const GuessWording& wording_;
    Detail detail_;
    std::vector<int> path_;
    std::vector<Item> items_;
    std::vector<int> indices_; ///< of each item's node in the tree
};

} // namespace

Outline::Outline(const SearchTree& tree, std::int64_t moment, const Folds& folds, const GuessWording& wording,
                 const Detail& detail)
    : isForest(tree.size() > 1 && tree[1].phase) {
    Outliner outliner(tree, std::min(moment, tree.steps()), folds, wording, detail);
    current = outliner.openPath();
    items = outliner.openTheRest();
}

} // namespace puzzlebench::tracing
