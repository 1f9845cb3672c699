#include "solvers/puzzles/sudoku/formats/variants/lz_string.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QHash>

#include <bit>

namespace puzzlebench::sudoku {
namespace {

constexpr QStringView base64 = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The first codes. The later ones stand for pieces of text, and all are as wide as the number of codes
/// needs.
enum Code : unsigned { NarrowCharacter, WideCharacter, EndOfText, FirstPiece };

/// A character holds six bits, the highest first. A number is written from its lowest bit.
class BitReader {
public:
    explicit BitReader(QStringView text) : text_(text) {}

    std::optional<unsigned> take(int width) {
        unsigned number = 0;
        for (int bit = 0; bit < width; ++bit, ++position_) {
            if (position_ % 6 == 0) {
                const QChar next = position_ / 6 < text_.size() ? text_[position_ / 6] : QChar();
                bits_ = base64.indexOf(next == '-' ? QChar('/') : next);
            }
            if (bits_ < 0)
                return std::nullopt;
            number |= static_cast<unsigned>(bits_ >> (5 - position_ % 6) & 1) << bit;
        }
        return number;
    }

private:
    QStringView text_;
    qsizetype position_ = 0;
    qsizetype bits_ = 0;
};

class BitWriter {
public:
    void put(unsigned number, int width) {
        for (int bit = 0; bit < width; ++bit) {
            bits_ = bits_ << 1 | (number >> bit & 1);
            if (++count_ % 6 == 0)
                text_ += base64[std::exchange(bits_, 0)];
        }
    }

    QString finish() {
        put(0, 6 - static_cast<int>(count_ % 6));
        return text_ + QString((4 - text_.size() % 4) % 4, '=');
    }

private:
    QString text_;
    unsigned bits_ = 0;
    qsizetype count_ = 0;
};

int codeWidth(std::size_t codes) {
    return static_cast<int>(std::bit_width(codes));
}

} // namespace

QString compressLz(QStringView text) {
    QHash<QStringView, unsigned> codes;
    unsigned count = FirstPiece;
    BitWriter bits;
    QStringView pending; // the piece before, with the character after it
    for (qsizetype start = 0; start < text.size();) {
        const int width = codeWidth(count);
        const bool isNew = !codes.contains(text.sliced(start, 1));
        if (isNew)
            codes.insert(text.sliced(start, 1), count++);
        if (!pending.isEmpty())
            codes.insert(pending, count++);
        qsizetype length = 1;
        while (start + length < text.size() && codes.contains(text.sliced(start, length + 1)))
            ++length;
        if (const char16_t character = text[start].unicode(); isNew) {
            bits.put(character > 0xFF ? WideCharacter : NarrowCharacter, width);
            bits.put(character, character > 0xFF ? 16 : 8);
        } else {
            bits.put(codes[text.sliced(start, length)], width);
        }
        pending = text.mid(start, length + 1);
        start += length;
    }
    bits.put(EndOfText, codeWidth(count));
    return bits.finish();
}

std::optional<QString> expandLz(QStringView payload, qsizetype longest) {
    // Every piece stands somewhere in the text already, so the table holds only where.
    struct Piece {
        qsizetype start = 0;
        qsizetype length = 0;
    };
    std::vector<Piece> pieces(FirstPiece);
    BitReader bits(payload);
    QString text;
    for (Piece previous;;) {
        const auto code = bits.take(codeWidth(pieces.size()));
        if (!code || *code > pieces.size() - (text.isEmpty() ? 1 : 0))
            return std::nullopt;
        if (*code == EndOfText)
            return text;
        const qsizetype start = text.size();
        if (previous.length > 0)
            pieces.push_back({previous.start, previous.length + 1});
        if (*code < EndOfText) {
            const auto character = bits.take(*code == WideCharacter ? 16 : 8);
            if (!character)
                return std::nullopt;
            text += QChar(*character);
            pieces.insert(pieces.end() - (start > 0 ? 1 : 0), {start, 1});
        } else {
            for (qsizetype at = 0; at < pieces[*code].length; ++at)
                text += text.at(pieces[*code].start + at);
        }
        if (text.size() > longest)
            throw InputError(
                Tr::tr("the link expands past the limit of %1 characters").arg(grouped(longest)));
        previous = {start, text.size() - start};
    }
}

} // namespace puzzlebench::sudoku
