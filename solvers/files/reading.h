#pragma once

#include "solvers/core/model/kind.h"

class QIODevice;

namespace puzzlebench {

/// What the caller knows of the input beforehand.
struct Expectation {
    /// The input is this, or it is wrong.
    const Kind* required = nullptr;
    /// Settles input that fits several kinds, and explains input that fits none.
    const Kind* preferred = nullptr;
    /// For reading each puzzle. Past it, reading throws Stopped.
    Budget budget;
};

/// Recognises the input by its content and hands over each puzzle as it is read. Throws an InputError where
/// the input as a whole is bad: empty, of no known form, or of several.
void readPuzzles(QIODevice& device, const Catalogue& catalogue, const Expectation& expected,
                 const EntrySink& sink);

/// The same from a file; "-" is standard input. `beforeWaiting` is called where a pipe has run dry.
void readPuzzles(const QString& path, const Catalogue& catalogue, const Expectation& expected,
                 const EntrySink& sink, const std::function<void()>& beforeWaiting = {});

} // namespace puzzlebench
