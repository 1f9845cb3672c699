// Each animal is a few shapes, back to front, in a square from -50 to 50. Most give their right half only.

#include "ui/puzzles/stamps/zodiac.h"

#include <QPainterPath>

namespace puzzlebench::stamps {
namespace {

enum class Finish { Fur, Ink, Line };

struct Feature {
    Finish finish;
    QPainterPath path;
};

using Animal = std::vector<Feature>;
using Points = std::vector<QPointF>;

QPainterPath oval(double x, double y, double across, double down) {
    QPainterPath path;
    path.addEllipse({x, y}, across, down);
    return path;
}

QPainterPath corners(const Points& points) {
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points.begin(), points.end()));
    return path;
}

/// A start, then a control point and an end for each bend.
QPainterPath curve(const Points& points) {
    QPainterPath path(points.front());
    for (std::size_t at = 1; at + 1 < points.size(); at += 2)
        path.quadTo(points[at], points[at + 1]);
    return path;
}

QPainterPath mirrored(const QPainterPath& path) {
    return QTransform::fromScale(-1, 1).map(path);
}

/// The shape and its mirror image.
QPainterPath both(QPainterPath path) {
    path.addPath(mirrored(path));
    return path;
}

/// One outline, from a right half that begins and ends on the middle line.
QPainterPath whole(QPainterPath half) {
    half.connectPath(mirrored(half).toReversed());
    return half;
}

Feature eyes(double x, double y) {
    return {Finish::Ink, both(oval(x, y, 3.2, 3.6))};
}

Feature lips(double y) {
    return {Finish::Line, both(curve({{0, y}, {1, y + 10}, {9, y + 6}}))};
}

QPainterPath coils() {
    QPainterPathStroker stroker;
    stroker.setWidth(12);
    stroker.setCapStyle(Qt::RoundCap);
    const Points spine{{8, -30}, {-24, -32}, {-24, -14}, {-24, -2}, {0, 2},   {28, 6},
                       {28, 21}, {28, 36},   {0, 36},    {-22, 36}, {-34, 26}};
    return stroker.createStroke(curve(spine)).simplified();
}

std::vector<Animal> drawAnimals() {
    using enum Finish;
    const Animal rat{{Fur, both(oval(25, -24, 17, 17))},
                     {Line, both(oval(26, -25, 8, 8))},
                     {Fur, whole(curve({{0, -22}, {34, -22}, {23, 10}, {14, 30}, {0, 38}}))},
                     {Ink, oval(0, 36, 5, 4)},
                     {Line, both(corners({{40, 19}, {13, 26}, {38, 34}}))},
                     eyes(11, 3)};
    const Animal ox{{Fur, both(curve({{14, -20}, {48, -20}, {38, -46}, {36, -30}, {12, -30}}))},
                    {Fur, both(oval(31, -9, 13, 6))},
                    {Fur, whole(curve({{0, -30}, {28, -32}, {23, -4}, {20, 30}, {0, 34}}))},
                    {Fur, oval(0, 25, 23, 15)},
                    {Ink, both(oval(9, 25, 3, 4.5))},
                    eyes(11, -6)};
    const Animal tiger{{Fur, both(oval(27, -26, 11, 11))},
                       {Fur, oval(0, 4, 39, 34)},
                       {Line, both(corners({{0, -29}, {0, -22}, {10, -22}, {0, -22}, {0, -14}, {7, -14}}))},
                       {Ink, both(corners({{39, 0}, {25, 5}, {38, 7}, {37, 13}, {24, 15}, {34, 20}}))},
                       {Ink, corners({{-6, 10}, {6, 10}, {0, 17}})},
                       lips(17),
                       eyes(15, -2)};
    const Animal rabbit{{Fur, both(oval(12, -23, 9, 25))},
                        {Line, both(corners({{12, -36}, {12, -14}}))},
                        {Fur, oval(0, 19, 28, 25)},
                        {Ink, oval(0, 23, 4, 3)},
                        lips(25),
                        eyes(12, 13)};
    const Animal dragon{
        {Line, both(corners({{10, -24}, {17, -37}, {12, -47}, {17, -37}, {30, -45}}))},
        {Fur,
         whole(corners(
             {{0, -34}, {9, -24}, {35, -28}, {28, -16}, {44, -10}, {29, -2}, {38, 10}, {16, 14}, {0, 48}}))},
        {Fur, whole(curve({{0, -24}, {30, -24}, {20, 2}, {14, 12}, {18, 22}, {20, 34}, {0, 34}}))},
        {Line, both(curve({{17, 22}, {38, 14}, {36, 30}, {34, 42}, {46, 40}}))},
        {Line, both(corners({{5, -9}, {17, -15}}))},
        {Ink, both(oval(8, 22, 3, 2.5))},
        eyes(11, -4)};
    const Animal snake{{Fur, coils()},
                       {Line, corners({{28, -29}, {39, -27}, {45, -32}, {39, -27}, {44, -21}})},
                       {Fur, oval(14, -31, 16, 11)},
                       {Ink, oval(18, -34, 3, 3)}};
    const Animal horse{
        {Fur, both(curve({{6, -28}, {8, -42}, {19, -48}, {25, -34}, {17, -22}}))},
        {Fur, whole(curve({{0, -32}, {26, -32}, {21, -4}, {14, 16}, {13, 30}, {8, 40}, {0, 40}}))},
        {Ink, curve({{0, -40}, {-16, -28}, {2, -10}, {2, -20}, {9, -22}, {10, -34}, {0, -40}})},
        {Fur, oval(0, 33, 16, 13)},
        {Ink, both(oval(7, 32, 2.4, 3.6))},
        eyes(12, -5)};
    const Animal goat{{Fur, both(curve({{4, -24}, {10, -56}, {36, -38}, {18, -42}, {15, -20}}))},
                      {Fur, both(curve({{16, -18}, {36, -20}, {44, -2}, {26, 0}, {18, -8}}))},
                      {Fur, corners({{-8, 26}, {0, 49}, {8, 26}})},
                      {Fur, whole(curve({{0, -26}, {26, -26}, {19, 2}, {14, 32}, {0, 32}}))},
                      {Line, both(corners({{5, 15}, {0, 20}, {0, 26}}))},
                      eyes(10, -4)};
    const Animal monkey{
        {Fur, both(oval(35, 2, 12, 12))},
        {Ink, oval(0, 0, 34, 37)},
        {Fur, whole(curve({{0, -14}, {10, -28}, {22, -17}, {30, -6}, {20, 6}, {34, 34}, {0, 36}}))},
        {Ink, both(oval(3.5, 9, 1.6, 2))},
        {Line, curve({{-12, 19}, {0, 30}, {12, 19}})},
        eyes(11, -6)};
    const Animal rooster{
        {Ink, curve({{-20, -18}, {-34, -42}, {-12, -34}, {-6, -58}, {4, -36}, {24, -48}, {14, -20}})},
        {Ink, oval(18, 13, 7, 13)},
        {Fur, curve({{-32, 40},
                     {-26, 16},
                     {-25, -4},
                     {-24, -26},
                     {-2, -26},
                     {22, -26},
                     {20, -2},
                     {8, 18},
                     {20, 40},
                     {10, 40},
                     {5, 32},
                     {2, 42},
                     {-6, 45},
                     {-13, 42},
                     {-16, 32},
                     {-22, 40},
                     {-32, 40}})},
        {Fur, corners({{19, -13}, {41, -4}, {19, 2}, {19, -13}})},
        {Ink, oval(6, -10, 3.2, 3.6)}};
    const Animal dog{
        {Fur, oval(0, 34, 7, 10)},
        {Fur, whole(curve({{0, -33}, {28, -33}, {28, 0}, {30, 34}, {0, 32}}))},
        {Ink, both(curve({{17, -31}, {44, -36}, {45, 2}, {42, 22}, {31, 8}, {26, -12}, {17, -31}}))},
        {Ink, oval(0, 10, 7, 5)},
        lips(15),
        eyes(11, -7)};
    const Animal pig{{Fur, both(curve({{10, -26}, {24, -42}, {39, -38}, {42, -22}, {31, -10}}))},
                     {Fur, oval(0, 5, 38, 34)},
                     {Fur, oval(0, 15, 16, 12)},
                     {Ink, both(oval(6, 15, 2.6, 4))},
                     eyes(16, -5)};
    return {rat, ox, tiger, rabbit, dragon, snake, horse, goat, monkey, rooster, dog, pig};
}

} // namespace

void paintAnimal(Canvas& canvas, const QRectF& square, int animal, const QColor& fur, const QColor& ink) {
    static const std::vector<Animal> animals = drawAnimals();
    const double scale = square.width() / 100;
    const QTransform place(scale, 0, 0, scale, square.center().x(), square.center().y());
    for (const Feature& feature : animals[animal]) {
        ShapeStyle style{.outline = ink, .width = 2.6 * scale};
        if (feature.finish != Finish::Line)
            style.fill = feature.finish == Finish::Fur ? fur : ink;
        canvas.path(place.map(feature.path), style);
    }
}

} // namespace puzzlebench::stamps
