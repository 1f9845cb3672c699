#include "ui/workspace/document.h"

#include "solvers/core/edits.h"
#include "solvers/files/document_format.h"
#include "solvers/files/saving.h"
#include "ui/workspace/run/large_objects.h"

#include <QFileInfo>

namespace puzzlebench {
namespace {

void release(PuzzlePtr puzzle) {
    if (isLarge(*puzzle))
        releaseOnWorker(std::move(puzzle));
}

} // namespace

bool isLarge(const Puzzle& puzzle) {
    return puzzle.bytes() > 4 << 20;
}

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return path.isEmpty() ? FileStamp() : FileStamp{file.absoluteFilePath(), file.lastModified()};
}

Document::Document(const Kind& kind)
    : steps_{{validate(Draft{&kind})}}, provenance_{Tr::tr("The classic puzzle")} {
    clock_.follow(puzzle());
}

void Document::open(PuzzlePtr puzzle, Provenance provenance, bool modified) {
    dropFrom(0);
    steps_.push_back({std::move(puzzle)});
    position_ = 0;
    savedPosition_ = modified ? std::nullopt : std::optional(position_);
    provenance_ = std::move(provenance);
    trimHistory();
    clock_.expectNewGame(toInteger(this->puzzle()->draft().fields["seconds"]).value_or(0));
    Q_EMIT opened();
    announce(true);
}

void Document::edit(PuzzlePtr puzzle, const QString& description, int gesture) {
    const bool problemChanged = !puzzle->posesSameProblem(*this->puzzle());
    const bool merges = gesture != 0 && gesture == steps_[position_].gesture && canUndo() && isModified();
    Version version{std::move(puzzle), merges ? undoText() : description, gesture};
    position_ += merges ? 0 : 1;
    dropFrom(position_);
    steps_.push_back(std::move(version));
    trimHistory();
    announce(problemChanged);
}

void Document::save(const QString& path) {
    saveBytes(path, writeDocument(currentDraft(), Spacing::LinePerField));
    provenance_ = {QFileInfo(path).fileName(), FileStamp::of(path)};
    savedPosition_ = position_;
    Q_EMIT saved();
}

void Document::undo() {
    if (canUndo())
        moveTo(position_ - 1);
}

void Document::redo() {
    if (canRedo())
        moveTo(position_ + 1);
}

Draft Document::currentDraft() const {
    const Draft& draft = puzzle()->draft();
    return draft.kind->isPlayable() ? withChanges(draft, {{"seconds", clock_.seconds()}}) : draft;
}

std::vector<PuzzlePtr> Document::positions() const {
    std::size_t first = position_;
    while (first > 0 && isMove(first))
        --first;
    std::vector<PuzzlePtr> puzzles;
    for (; first <= position_; ++first)
        puzzles.push_back(steps_[first].puzzle);
    return puzzles;
}

void Document::announce(bool problemChanged) {
    if (problemChanged)
        clock_.expectNewGame(0);
    clock_.follow(puzzle());
    Q_EMIT changed(problemChanged);
}

void Document::dropFrom(std::size_t position) {
    for (; steps_.size() > position; steps_.pop_back())
        release(std::move(steps_.back().puzzle));
    if (savedPosition_ >= position)
        savedPosition_.reset();
}

void Document::trimHistory() {
    const std::int64_t mostBytes = std::min(mostHistoryBytes, MemoryPool::shared().size() / 8);
    std::int64_t bytes = 0;
    for (const Version& version : steps_)
        bytes += version.bytes;
    // The start stays where it is small, since a puzzle that was pasted or generated is nowhere else.
    const std::size_t oldest = isLarge(*steps_.front().puzzle) ? 0 : 1;
    for (; position_ > oldest + 1 && (position_ > mostSteps || bytes - steps_.back().bytes > mostBytes);
         --position_) {
        bytes -= steps_[oldest].bytes;
        release(std::move(steps_[oldest].puzzle));
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(oldest));
        if (savedPosition_ == oldest)
            savedPosition_.reset();
        else if (savedPosition_ > oldest)
            --*savedPosition_;
    }
    memory_.set(bytes);
}

void Document::moveTo(std::size_t position) {
    const bool problemChanged = !steps_[position].puzzle->posesSameProblem(*puzzle());
    position_ = position;
    announce(problemChanged);
}

} // namespace puzzlebench
