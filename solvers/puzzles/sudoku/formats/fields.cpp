#include "solvers/puzzles/sudoku/formats/fields.h"

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

std::vector<Option> sizeOptions() {
    std::vector<Option> options;
    for (const int size : {4, 6, 8, 9, 10, 12, 16, 20, 25}) {
        const Shape shape = *Shape::forSize(size);
        options.push_back({QJsonArray{shape.boxRows, shape.boxColumns}, QString("%1 × %1").arg(size)});
    }
    return options;
}

/// The player's choices stay, and so do the rules that the new size allows.
QJsonObject emptyGridLike(const Sudoku& sudoku, const QJsonValue& box) {
    const std::vector<qint64> sides = Fields({&sudoku.kind(), QJsonObject{{"box", box}}}).integers("box");
    const qsizetype size = sides[0] * sides[1];
    QJsonArray rules;
    for (const Rule& rule : allRules)
        if (sudoku.layout().variant().*rule.applies &&
            (rule.applies != &Variant::windoku || sides[0] == sides[1]))
            rules.append(rule.name);
    QJsonObject fields{{"box", box},
                       {"rules", rules},
                       {"grid", QJsonArray::fromStringList(QStringList(size, QString(size, '.')))}};
    for (const char* kept : {"autoMarks", "digitFirst", "timer"})
        fields.insert(kept, sudoku.draft().fields.value(kept));
    return Fields({&sudoku.kind(), fields}).draft().fields;
}

/// Every digit keeps its number, and is written anew.
QJsonObject inSymbols(const Sudoku& sudoku, const QJsonValue& alphabet) {
    QJsonObject blank = emptyGridLike(sudoku, sudoku.draft().fields.value("box"));
    blank.insert("alphabet", alphabet);
    const Sudoku writer(Fields({&sudoku.kind(), blank}));
    QJsonObject fields = playFields(writer, sudoku.play());
    fields.insert("alphabet", alphabet);
    fields.insert("grid", writer.toRows(sudoku.givens()));
    fields.insert("candidates",
                  sudoku.isPencilMarkGrid() ? writer.setsToRows(sudoku.allowed()) : QJsonArray());
    for (const char* kept : {"box", "rules", "regions", "cages"})
        fields.insert(kept, sudoku.draft().fields.value(kept));
    return fields;
}

} // namespace

std::vector<Field> describeFields() {
    const QJsonArray classic{"...34....", "........3", "8.65.1.2.", "7.4.....8", "98.....72",
                             "3.....6.4", ".1.6.82.5", "2........", "....94..."};
    std::vector<Field> fields{
        {.name = "box",
         .label = tr("Size"),
         .help = tr("The rows and columns of a box. Another size starts an empty grid."),
         .type = Field::Type::Integers,
         .classic = QJsonArray{3, 3},
         .least = 2,
         .most = 12,
         .shortest = 2,
         .longest = 2,
         .options = sizeOptions(),
         .startsAnew = true},
        {.name = "alphabet",
         .label = tr("Symbols"),
         .help = tr("The symbols in order. Left empty: 1 to 9, then A to P."),
         .type = Field::Type::Text,
         .classic = ""},
        {.name = "grid",
         .help = tr("The givens: rows as strings with . for a blank, or as lists of numbers with 0."),
         .classic = classic,
         .role = Field::Role::OnBoard},
        {.name = "rules",
         .help = tr("Any of diagonals, windoku, anti-king and anti-knight."),
         .type = Field::Type::Texts,
         .classic = QJsonArray(),
         .role = Field::Role::OnBoard,
         .longest = std::ssize(allRules)},
        {.name = "regions",
         .help = tr("A jigsaw's regions, in place of the boxes: rows of a letter for each cell."),
         .type = Field::Type::Texts,
         .classic = QJsonArray(),
         .role = Field::Role::OnBoard,
         .longest = Shape::largestSize},
        {.name = "cages",
         .help = tr(
             R"(Killer cages: different digits with a sum, as in {"sum": 10, "cells": [[1, 1], [1, 2]]}.)"),
         .classic = QJsonArray(),
         .role = Field::Role::OnBoard},
        {.name = "candidates",
         .help = tr(
             R"(A pencil-mark grid: rows with a word of the allowed digits for each cell, as in "129 3 45".)"),
         .classic = QJsonArray(),
         .role = Field::Role::OnBoard}};
    std::ranges::move(describePlayFields(), std::back_inserter(fields));
    return fields;
}

void editField(const Puzzle& before, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& sudoku = static_cast<const Sudoku&>(before);
    if (value == sudoku.formValue(sudoku.kind().field(name)))
        return;
    if (name == "box")
        fields = emptyGridLike(sudoku, value);
    else if (name == "alphabet")
        fields = inSymbols(sudoku, value);
    else
        fields.insert(name, value);
}

QJsonValue Sudoku::formValue(const Field& field) const {
    if (field.name == "box")
        return QJsonArray{shape().boxRows, shape().boxColumns};
    const bool plainDigits = shape().size() <= 9 && Puzzle::formValue(field).toString().isEmpty();
    return field.name == "alphabet" && plainDigits ? QJsonValue::Undefined : Puzzle::formValue(field);
}

QJsonValue Sudoku::normalValue(const Field& field) const {
    const Variant& variant = layout().variant();
    if (field.name == "alphabet")
        return symbols_.toUpper();
    if (field.name == "grid")
        return describe(start()).toUpper();
    if (field.name == "candidates") {
        QJsonArray narrowed;
        for (int cell = 0; cell < shape().cells(); ++cell)
            if (givens_[cell] == 0 && allowed_[cell] != shape().allDigits())
                narrowed.append(QJsonArray{cell, qint64{allowed_[cell]}});
        return narrowed;
    }
    if (field.name == "rules") {
        QJsonArray names;
        for (const Rule& rule : allRules)
            if (variant.*rule.applies)
                names.append(rule.name);
        return names;
    }
    if (field.name == "regions") {
        QJsonArray firstCells; // of each cell's region
        for (const int region : variant.regions)
            firstCells.append(qint64{std::ranges::find(variant.regions, region) - variant.regions.begin()});
        return firstCells;
    }
    if (field.name != "cages")
        return Puzzle::normalValue(field);
    std::vector<Cage> cages = variant.cages;
    std::ranges::sort(cages, {}, &Cage::cells);
    return cagesToJson(shape(), cages);
}

} // namespace puzzlebench::sudoku
