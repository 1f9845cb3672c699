#pragma once

#include "solvers/puzzles/sudoku/formats/moves.h"
#include "solvers/puzzles/sudoku/formats/text/alphabets.h"
#include "solvers/puzzles/sudoku/formats/text/notes.h"

namespace puzzlebench::sudoku {

/// A grid, with what stands on its line or in its object.
struct FoundGrid {
    GridText grid;
    std::vector<GridText> beside;
    NamedRules rules;
    Note note;
};

/// Puts together the parts of a file that make one puzzle. It holds each puzzle back until the next begins,
/// since its regions, rules, moves, marks or solution may still follow.
class Collector {
public:
    Collector(TextSource& source, const EntrySink& sink);
    ~Collector() { source_.beforeWaiting = nullptr; }
    Q_DISABLE_COPY_MOVE(Collector)

    /// A line of 81 plain cells, with more blanks than a layout has zeros.
    void addPlain(QByteArray shorthand, qint64 line, QString title);
    void add(FoundGrid found);
    void addMarks(const QStringList& words, qint64 line, const NamedRules& rules);
    /// A puzzle that its form gives whole, or a refusal.
    void addEntry(Entry entry, const NamedRules& rules = {});
    /// What a variant's form says of its rules. The words around it cannot add to that.
    enum class Rules { Nothing, Cages, Whole };
    void addVariant(Entry entry, Rules stated);
    /// False where no 9 × 9 grid comes before it.
    bool addMove(const TextLine& move);
    enum class Words {
        Remark,
        Name,  ///< it may become a title
        Prose, ///< of a post around the puzzle, in which a few words are seldom a rule
    };
    /// A line of words, or a comment.
    void addText(const QString& text, const NamedRules& rules, Words words = Words::Remark);
    void addGap();
    /// A line that its form has no use for, as text or as a gap.
    void addOtherLine(const Line& line);

    void finish();

private:
    struct Held {
        GridText grid;
        NamedRules rules;
        /// In place of the grid alone: a game, or a puzzle from another form.
        std::optional<Entry> entry;
        std::optional<Replay> replay;
        /// A grid below with more digits. It is the solution, or the position of a saved game, or else a
        /// puzzle.
        std::optional<GridText> later;
        /// What the heading said when that grid came.
        NamedRules heading;
        bool sent = false;
        Rules stated = Rules::Nothing;
        Note note;
        /// The text above it. That is its own title only where a neighbour has such text too.
        std::optional<Note> above;
        bool amongHeaded = false;
    };
    /// The lines of text since the last puzzle.
    struct Text {
        NamedRules rules;
        /// The first word of each.
        QSet<QString> openings;
        bool gapBefore = false;
        /// What they come to, should they belong to the puzzle before or to the next.
        Note below;
        Note above;
    };

    /// Turns the plain line that is held into a Held, so that anything may follow it.
    void unpack();
    void hold(Held next);
    /// Sends the held puzzle, and holds the later grid as a puzzle of its own.
    void separateLater();
    void send();
    void close();
    /// The input has paused, and whoever wrote a puzzle on a line may be waiting for its answer.
    void release();
    void addLayout(const GridText& layout);
    void addBeside(const GridText& block);
    bool couldFollow(const GridText& grid) const;
    bool isSolution(const GridText& grid);
    Entry assemble() const;
    Entry withRules() const;

    /// Gives the text to the puzzle before it.
    void takeTextAsNote();
    /// Gives the text to the puzzles after it, unless it belongs to the one before.
    void takeTextAsHeading();
    void addNote(const NamedRules& rules, const Note& note = {});

    TextSource& source_;
    AlphabetSettler out_;
    QByteArray plain_;
    qint64 plainLine_ = 0;
    QString plainTitle_;
    bool plainSent_ = false;
    std::optional<Held> held_;
    /// Regions that stand before their givens.
    std::optional<GridText> layout_;
    bool layoutsLead_ = false;
    std::optional<Text> text_;
    NamedRules heading_;
    /// The text above the next puzzle.
    std::optional<Note> above_;
    /// The file opens with text, so later text heads the puzzles below it.
    bool headed_ = false;
    bool begun_ = false;
    bool afterGap_ = false;
};

/// Whether a full plain 9 × 9 keeps the rules and the givens. Both are shorthand.
bool solvesPlainNine(QByteArrayView givens, QByteArrayView solution);

} // namespace puzzlebench::sudoku
