#include "ui/drawing/theme.h"

#include <QPalette>

#include <cmath>

namespace puzzlebench {

const Theme& Theme::light() {
    static const Theme theme{.paper = 0xffffff,
                             .panel = 0xf2f4f8,
                             .ink = 0x1c2333,
                             .muted = 0x5f6982,
                             .line = 0xd3d8e3,
                             .accent = 0x2461c8,
                             .accentSoft = 0xe3ecfb,
                             .guess = 0x9c5400,
                             .guessSoft = 0xffe3a8,
                             .good = 0x17734d,
                             .goodSoft = 0xd5f1e2,
                             .bad = 0xb92d1f,
                             .badSoft = 0xfcdedb};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.paper = 0x161a22,
                             .panel = 0x1f2530,
                             .ink = 0xe7ebf3,
                             .muted = 0x9aa5bb,
                             .line = 0x3a4354,
                             .accent = 0x7db1ff,
                             .accentSoft = 0x21324f,
                             .guess = 0xffc061,
                             .guessSoft = 0x4f3a14,
                             .good = 0x66d6a2,
                             .goodSoft = 0x183d2e,
                             .bad = 0xff9187,
                             .badSoft = 0x502422};
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::WindowText).lightness() > 128 ? dark() : light();
}

QColor Theme::strong(StepKind kind) const {
    switch (kind) {
    case StepKind::Guess:
        return guess;
    case StepKind::Undo:
        return muted;
    case StepKind::DeadEnd:
        return bad;
    case StepKind::Solution:
        return good;
    default:
        return accent;
    }
}

QColor Theme::soft(StepKind kind) const {
    switch (kind) {
    case StepKind::Guess:
        return guessSoft;
    case StepKind::Undo:
        return line;
    case StepKind::DeadEnd:
        return badSoft;
    case StepKind::Solution:
        return goodSoft;
    default:
        return mix(accentSoft, accent, 0.12);
    }
}

QColor Theme::series(int index) {
    constexpr std::array<QRgb, 10> chosen{0xe4735c, 0x41ae8f, 0x5b9ce1, 0xf2d35b, 0xf0a04b,
                                          0xb08be0, 0x7fd4e0, 0xf2a3c7, 0xa9c75a, 0xb99779};
    if (index < std::ssize(chosen))
        return chosen.at(index);
    // Steps of the golden angle keep any few neighbours far apart in hue.
    const auto hue = static_cast<float>(std::fmod(index * 0.381966, 1.0));
    return QColor::fromHslF(hue, 0.55F, 0.52F + 0.11F * static_cast<float>(index % 3));
}

QColor Theme::inkOn(const QColor& fill) {
    const int brightness = (299 * fill.red() + 587 * fill.green() + 114 * fill.blue()) / 1000;
    return brightness > 115 ? light().ink : light().paper;
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

} // namespace puzzlebench
