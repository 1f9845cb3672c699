#pragma once

#include "solvers/collection/byte_store.h"
#include "solvers/core/model/puzzle.h"

#include <deque>

namespace puzzlebench::collection {

/// A puzzle's place in its file, from 0.
using Row = std::int32_t;

/// A hash that is the same for equal problems, however they are spelt, named or played.
std::uint64_t identityOf(const Puzzle& puzzle);

/// The puzzles of one file, all of one kind, and its bad lines. They are kept as bytes, since a validated
/// puzzle takes kilobytes. Once read they never change, so threads share them freely.
class Rows {
public:
    /// The entry must be valid.
    void add(const Entry& entry);
    void addFault(qint64 line, const QString& message);

    /// That of the valid rows.
    const Kind& kind() const { return *kind_; }
    Row size() const { return static_cast<Row>(records_.size()); }
    Row faults() const { return faults_; }

    bool isValid(Row row) const { return records_[row].form != Form::Fault; }
    qint64 line(Row row) const { return records_[row].line; }
    /// A short line in UTF-8 that tells the puzzle from others; for a bad row, what is wrong.
    QByteArrayView text(Row row) const;
    /// Where the row has one, it is also its text.
    QString title(Row row) const;
    /// Empty where the row is not kept as Entry::shorthand.
    QByteArrayView shorthand(Row row) const;
    /// Validates anew. Throws an InputError for a bad row.
    PuzzlePtr puzzle(Row row) const;
    /// identityOf a valid row's puzzle.
    std::uint64_t identity(Row row) const;

private:
    enum class Form : std::uint8_t { Fault, Shorthand, Fields };
    /// `bytes` is the text, then the content: the shorthand, or the fields as CBOR.
    struct Packed {
        const char* bytes = nullptr;
        qint64 line = 0;
        std::uint32_t contentSize = 0;
        std::uint16_t textSize = 0;
        Form form = Form::Fault;
        bool titled = false;

        QByteArrayView content() const { return {bytes + textSize, qsizetype{contentSize}}; }
    };

    void append(Form form, qint64 line, const QString& text, const QByteArray& content);

    const Kind* kind_ = nullptr;
    ByteStore store_;
    std::deque<Packed> records_;
    Row faults_ = 0;
};

} // namespace puzzlebench::collection
