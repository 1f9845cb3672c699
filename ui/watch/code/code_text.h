#pragma once

#include "solvers/judge/listing.h"

namespace puzzlebench::tracing {

/// A method's pseudocode or its program, line by line.
class CodeText {
public:
    enum class Form { Words, Program };

    CodeText() = default;
    /// In words where the method has no program.
    CodeText(const Kind& kind, const Method& method, Form form);

    const QStringList& lines() const { return lines_; }
    /// Empty for words.
    const std::optional<judge::Listing>& program() const { return program_; }
    /// The line that takes the step, from 1; 0 for none.
    int lineOf(const Step& step) const;

private:
    std::optional<judge::Listing> program_;
    QStringList lines_;
};

} // namespace puzzlebench::tracing
