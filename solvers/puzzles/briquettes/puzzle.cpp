#include "solvers/puzzles/briquettes/puzzle.h"

namespace puzzlebench::briquettes {

BigInt totalOn(const Board& board) {
    BigInt total = 0;
    for (int slot = slotCount - 1; slot >= TotalSlot; --slot)
        total = total * partSize + board[slot];
    return total;
}

Briquettes::Briquettes(const Fields& fields)
    : Puzzle(fields), layers_(fields.integer("layers")), base_(static_cast<Base>(fields.choice("base"))) {}

QStringList Briquettes::rankMethods(Goal /*goal*/) const {
    return {"formula", "sum"};
}

QString Briquettes::refusal(const Method& method) const {
    // Up to here, a square layer is no larger than one part of the total.
    constexpr Value mostSummed = 1'000'000'000;
    if (method.name != "sum" || layers_ <= mostSummed)
        return {};
    return Tr::tr("layers: %1 is past sum's limit of %2; use formula")
        .arg(grouped(layers_), grouped(mostSummed));
}

void Briquettes::conclude(Outcome& outcome) const {
    const BigInt total = totalOn(outcome.board);
    outcome.answer = toText(total).toLatin1();
    outcome.headline = brief(total);
    outcome.facts.push_back({Tr::tr("Bottom layer"), brief(inLayer(base_, layers_), 12)});
}

QString Briquettes::conditions() const {
    return base_ == Base::Triangle ? Tr::tr("Triangular layers: 1, 3, 6, 10…")
                                   : Tr::tr("Square layers: 1, 4, 9, 16…");
}

} // namespace puzzlebench::briquettes
