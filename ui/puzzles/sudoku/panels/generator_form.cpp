#include "ui/puzzles/sudoku/panels/generator_form.h"

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/generator/generator.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSettings>

namespace puzzlebench::sudoku {
namespace {

/// The items of the lists of regions and of cages.
enum Drawing { Without, AtRandom, AsOnBoard };

QString settingFor(const QComboBox& list) {
    return "sudoku/" + list.objectName();
}

void offerWhatIsOnBoard(QComboBox& list, bool offered) {
    if (!offered && list.currentIndex() == AsOnBoard)
        list.setCurrentIndex(AtRandom);
    list.removeItem(AsOnBoard);
    if (offered)
        list.addItem(tr("Those on the board"));
}

} // namespace

PuzzlePtr Supply::next(RunControl& control) {
    if (seed_)
        control.dice() = Dice(*std::exchange(seed_, std::nullopt));
    while (made_.empty())
        std::ranges::move(kind().generate.make(options_, control), std::back_inserter(made_));
    PuzzlePtr puzzle = validate(made_.front());
    made_.pop_front();
    return puzzle;
}

QComboBox* makeList(const QString& name, const QStringList& labels) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->addItems(labels);
    list->setMaxVisibleItems(20);
    return list;
}

QFormLayout* makeFormLayout(QWidget* box) {
    auto* form = new QFormLayout(box);
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    return form;
}

GeneratorForm::GeneratorForm(std::shared_ptr<const Sudoku> open)
    : open_(std::move(open)),
      size_(makeSizeList()),
      regions_(makeList("new-regions", {tr("The usual boxes"), tr("A new jigsaw")})),
      cages_(makeList("new-cages", {tr("None"), tr("New killer cages")})),
      level_(makeList("level", {tr("Any")})),
      technique_(makeList("technique", {tr("Nothing in particular")})),
      symmetry_(makeList("symmetry", {})),
      seed_(new QLineEdit(QString::number(QRandomGenerator::global()->bounded(1, 1'000'000)))),
      note_(plainLabel({}, "note")) {
    for (const logic::Level& level : logic::levels())
        level_->addItem(tr(level.title), level.id);
    for (const logic::TechniqueInfo& info : logic::techniques())
        if (info.technique != logic::Technique::Search)
            technique_->addItem(tr(info.title), info.id);
    for (const Option& option : symmetries())
        symmetry_->addItem(option.label, option.value.toString());
    for (QComboBox* list : {level_, technique_, symmetry_})
        list->setCurrentIndex(std::max(0, list->findData(QSettings().value(settingFor(*list)))));
    seed_->setObjectName("seed");
    seed_->setToolTip(tr("The same choices and the same seed give the same puzzle."));
    note_->setObjectName("options-note");
    note_->setAlignment(Qt::AlignTop);
    note_->setFixedHeight(fontMetrics().height() * 4);

    QFormLayout* form = makeFormLayout(this);
    form->addRow(tr("&Level"), level_);
    form->addRow(tr("&To practise"), technique_);
    form->addRow(tr("&Size"), size_);
    form->addRow(tr("Extra rules"), makeRuleSwitches());
    form->addRow(tr("Re&gions"), regions_);
    form->addRow(tr("&Cages"), cages_);
    form->addRow(tr("S&ymmetry"), symmetry_);
    form->addRow(tr("See&d"), seed_);
    form->addRow(note_);

    // A technique brings its own level, so choosing one of the two lets go of the other.
    connect(level_, &QComboBox::activated, this, [this] { technique_->setCurrentIndex(0); });
    connect(technique_, &QComboBox::activated, this, [this] { level_->setCurrentIndex(0); });
    for (const QComboBox* list : {level_, technique_})
        connect(list, &QComboBox::currentIndexChanged, this, &GeneratorForm::describeChoice);
    connect(size_, &QComboBox::currentIndexChanged, this, &GeneratorForm::followSize);
    followSize();
    const Variant& variant = open_->layout().variant();
    regions_->setCurrentIndex(variant.regions.empty() ? Without : AsOnBoard);
    cages_->setCurrentIndex(variant.cages.empty() ? Without : AtRandom);
    describeChoice();
}

QComboBox* GeneratorForm::makeSizeList() const {
    QComboBox* list = makeList("new-size", {});
    const QJsonValue own = open_->formValue(kind().field("box"));
    for (const Option& option : kind().field("box").options) {
        list->addItem(option.label, option.value);
        if (option.value == own)
            list->setCurrentIndex(list->count() - 1);
    }
    if (list->currentData().toJsonValue() != own) {
        list->addItem(tr("%1 × %1, as on the board").arg(open_->shape().size()), own);
        list->setCurrentIndex(list->count() - 1);
    }
    return list;
}

QWidget* GeneratorForm::makeRuleSwitches() {
    for (const Rule& rule : allRules)
        rules_.emplace_back(new QCheckBox(labelOf(rule)))
            ->setChecked(open_->layout().variant().*rule.applies);
    return twoAbreast(rules_);
}

void GeneratorForm::followSize() {
    const QJsonValue box = size_->currentData().toJsonValue();
    const bool sameSize = box == open_->formValue(kind().field("box"));
    offerWhatIsOnBoard(*regions_, sameSize && !open_->layout().variant().regions.empty());
    offerWhatIsOnBoard(*cages_, sameSize && !open_->layout().cages().empty());
    for (std::size_t index = 0; index < rules_.size(); ++index) {
        const bool possible = allRules.at(index).applies != &Variant::windoku || box[0] == box[1];
        rules_[index]->setEnabled(possible);
        rules_[index]->setChecked(possible && rules_[index]->isChecked());
    }
}

void GeneratorForm::describeChoice() {
    setRole(*note_, "note");
    if (const auto* technique = logic::findTechnique(technique_->currentData().toString().toStdString()))
        note_->setText(tr(technique->description));
    else if (const auto* level = logic::findLevel(level_->currentData().toString().toStdString()))
        note_->setText(tr("Rated up to %1. %2").arg(logic::ratingText(level->most), tr(level->description)));
    else
        note_->setText(
            tr("Every new puzzle has one solution. Its level is that of the hardest step that it needs."));
}

QJsonObject GeneratorForm::fields() const {
    const QJsonObject& own = open_->draft().fields;
    const QJsonValue box = size_->currentData().toJsonValue();
    QJsonArray rules;
    for (std::size_t index = 0; index < rules_.size(); ++index)
        if (rules_[index]->isChecked())
            rules.append(allRules.at(index).name);
    QJsonObject wished{{"box", box}, {"rules", rules}};
    if (box == open_->formValue(kind().field("box")))
        wished.insert("alphabet", own["alphabet"]);
    if (regions_->currentIndex() == AsOnBoard)
        wished.insert("regions", own["regions"]);
    if (cages_->currentIndex() == AsOnBoard)
        wished.insert("cages", own["cages"]);
    return wished;
}

std::optional<SeededOptions> GeneratorForm::takeOrder() {
    bool isNumber = false;
    SeededOptions order{{{&kind(), fields()}}, seed_->text().toULongLong(&isNumber)};
    if (!isNumber) {
        setRole(*note_, "bad");
        note_->setText(tr("The seed must be a whole number from 0 up, of at most 19 figures."));
        seed_->setFocus();
        return std::nullopt;
    }
    for (const QComboBox* list : {level_, technique_, symmetry_}) {
        QSettings().setValue(settingFor(*list), list->currentData().toString());
        if (list->currentIndex() > 0)
            order.options.settings.insert(list->objectName(), list->currentData().toString());
    }
    QStringList drawn;
    if (regions_->currentIndex() == AtRandom)
        drawn.append("jigsaw");
    if (cages_->currentIndex() == AtRandom)
        drawn.append("killer");
    if (!drawn.isEmpty())
        order.options.settings.insert("random", drawn.join(','));
    return order;
}

} // namespace puzzlebench::sudoku
