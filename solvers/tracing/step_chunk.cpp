#include "solvers/tracing/step_chunk.h"

#include <algorithm>
#include <bit>

namespace puzzlebench {
namespace {

/// The numbers of a step, those that change most often first.
enum Number {
    PhraseNumber,
    Focus,
    FirstValue,
    SecondValue,
    ThirdValue,
    FourthValue,
    FifthValue,
    Depth,
    Guesses,
    Share,
    Backtracks,
    FoundPastBase,
    FoundBase,
    States,
    Merges,
    ReasonNumber ///< from 1; 0 for none
};

/// Folds the sign into the lowest bit, so that small negative numbers are short too.
std::uint64_t folded(std::uint64_t number) {
    return number >> 63 ? ~(number << 1) : number << 1;
}

std::uint64_t unfolded(std::uint64_t number) {
    return number & 1 ? ~(number >> 1) : number >> 1;
}

std::uint64_t readNumber(const char*& at) {
    std::uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(*at++);
        number |= std::uint64_t{byte & 127U} << shift;
        if (byte < 128)
            return number;
    }
}

std::array<bool, 4> landmarksOf(const Frame& frame, std::int64_t backtracksBefore,
                                const BigInt& foundBefore) {
    const StepKind kind = frame.step.kind();
    return {kind == StepKind::Guess, frame.counters.backtracks > backtracksBefore,
            kind == StepKind::Solution || frame.found != foundBefore,
            frame.step.phrase && frame.step.phrase->phase};
}

} // namespace

StepChunk::StepChunk(const Frame& start)
    : start_(start), foundBases_{start.found}, found_(start.found), backtracks_(start.counters.backtracks) {}

void StepChunk::write(std::uint64_t number) {
    for (; number >= 128; number >>= 7)
        code_.push_back(static_cast<char>(number | 128));
    code_.push_back(static_cast<char>(number));
}

std::uint64_t StepChunk::phraseNumber(const Phrase* phrase) {
    const std::size_t number = std::ranges::find(phrases_, phrase) - phrases_.begin();
    if (number == phrases_.size())
        phrases_.push_back(phrase);
    return number;
}

std::uint64_t StepChunk::keepReason(const std::shared_ptr<const StepReason>& reason) {
    reasons_.push_back(reason);
    heldBytes_ += sizeof(reason) + reason->bytes();
    return reasons_.size();
}

void StepChunk::noteFound(const BigInt& found) {
    if (found == found_)
        return;
    found_ = found;
    const BigInt past = found - foundBases_.back();
    const bool isNear = past >= 0 && fitsInt64(past);
    foundPastBase_ = isNear ? toUint64(past) : 0;
    if (!isNear)
        heldBytes_ +=
            sizeof(BigInt) + sizeof(mp_limb_t) * (2 + mpz_size(foundBases_.emplace_back(found).get_mpz_t()));
}

void StepChunk::append(const Frame& frame, std::span<const Change> changes) {
    const Counters& counters = frame.counters;
    const auto landmarks = landmarksOf(frame, std::exchange(backtracks_, counters.backtracks), found_);
    std::ranges::transform(landmarks, hasLandmark_, hasLandmark_.begin(), std::logical_or());
    noteFound(frame.found);

    Numbers now{};
    now[PhraseNumber] = phraseNumber(frame.step.phrase);
    now[Focus] = frame.step.focus;
    std::ranges::copy(frame.step.values, &now[FirstValue]);
    now[Depth] = counters.depth;
    now[Guesses] = counters.guesses;
    now[Share] = std::bit_cast<std::uint64_t>(counters.share);
    now[Backtracks] = counters.backtracks;
    now[FoundPastBase] = foundPastBase_;
    now[FoundBase] = foundBases_.size() - 1;
    now[States] = counters.states;
    now[Merges] = counters.merges;
    now[ReasonNumber] = frame.step.reason ? keepReason(frame.step.reason) : 0;

    std::uint64_t differing = 0;
    for (std::size_t number = 0; number < now.size(); ++number)
        differing |= now[number] != numbers_[number] ? 1U << number : 0;
    write(differing);
    for (; differing; differing &= differing - 1)
        write(folded(now[std::countr_zero(differing)] - numbers_[std::countr_zero(differing)]));
    numbers_ = now;

    write(changes.size());
    int slot = frame.step.focus;
    for (const Change& change : changes) {
        write(folded(change.slot - std::exchange(slot, change.slot)));
        write(folded(change.value));
    }
}

bool StepChunk::isFull() const {
    constexpr std::size_t leastBytes = std::size_t{128} << 10;
    return code_.size() + heldBytes_ >= std::max(leastBytes, 2 * start_.board.size() * sizeof(Value));
}

void StepChunk::close(std::int64_t lastMoment) {
    constexpr std::int64_t longStep = 22;
    compressed_ = std::ssize(code_) > longStep * (lastMoment - firstMoment());
    if (compressed_)
        code_ = qCompress(QByteArray::fromStdString(code_), 1).toStdString();
    code_.shrink_to_fit();
}

std::size_t StepChunk::bytes() const {
    return sizeof(*this) + start_.board.size() * sizeof(Value) + code_.capacity() + heldBytes_;
}

bool StepChunk::replay(const StepLog::Visit& visit) const {
    Frame frame = start_;
    frame.step.reason.reset();
    Numbers now{};
    std::vector<Change> changes;
    const QByteArray stored = QByteArray::fromRawData(code_.data(), std::ssize(code_));
    const QByteArray code = compressed_ ? qUncompress(stored) : stored;
    for (const char* at = code.begin(); at != code.end();) {
        const std::uint64_t differing = readNumber(at);
        for (std::uint64_t rest = differing; rest; rest &= rest - 1)
            now[std::countr_zero(rest)] += unfolded(readNumber(at));
        const auto number = [&](Number which) { return static_cast<std::int64_t>(now[which]); };
        frame.step.phrase = phrases_[now[PhraseNumber]];
        frame.step.focus = static_cast<int>(number(Focus));
        std::copy_n(&now[FirstValue], frame.step.values.size(), frame.step.values.begin());
        frame.counters = {.steps = frame.counters.steps + 1,
                          .guesses = number(Guesses),
                          .backtracks = number(Backtracks),
                          .states = number(States),
                          .merges = number(Merges),
                          .depth = static_cast<int>(number(Depth)),
                          .share = std::bit_cast<double>(now[Share])};
        if (differing & (1U << FoundBase | 1U << FoundPastBase))
            frame.found = foundBases_[now[FoundBase]] + now[FoundPastBase];

        if (differing & 1U << ReasonNumber)
            frame.step.reason = now[ReasonNumber] == 0 ? nullptr : reasons_[now[ReasonNumber] - 1];

        changes.resize(readNumber(at));
        int slot = frame.step.focus;
        for (Change& change : changes) {
            slot += static_cast<int>(unfolded(readNumber(at)));
            change = {slot, static_cast<Value>(unfolded(readNumber(at)))};
            frame.board[slot] = change.value;
        }
        if (!visit(frame, changes))
            return false;
    }
    return true;
}

std::vector<std::int64_t> StepChunk::find(Landmark landmark) const {
    const auto which = static_cast<std::size_t>(landmark);
    std::vector<std::int64_t> steps;
    std::int64_t backtracks = start_.counters.backtracks;
    BigInt found = start_.found;
    if (hasLandmark_[which])
        replay([&](const Frame& frame, std::span<const Change>) {
            if (landmarksOf(frame, std::exchange(backtracks, frame.counters.backtracks), found)[which])
                steps.push_back(frame.counters.steps);
            found = frame.found;
            return true;
        });
    return steps;
}

} // namespace puzzlebench
