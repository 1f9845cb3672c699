#include "ui/puzzles/sudoku/panels/generator_form.h"

#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/formats/fields.h"
#include "solvers/puzzles/sudoku/generator/generator.h"
#include "solvers/puzzles/sudoku/logic/families.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/panels/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSettings>
#include <QStandardItemModel>

namespace puzzlebench::sudoku {
namespace {

/// The items of the list for a kind of constraint.
enum Drawing { Without, AtRandom, AsOnBoard };

QString settingFor(const QComboBox& list) {
    return "sudoku/" + list.objectName();
}

void offerWhatIsOnBoard(QComboBox& list, bool offered) {
    if (!offered && list.currentIndex() == AsOnBoard)
        list.setCurrentIndex(AtRandom);
    list.removeItem(AsOnBoard);
    if (offered)
        list.addItem(Tr::tr("Those on the board"));
}

} // namespace

PuzzlePtr PuzzleSequence::next(RunControl& control) {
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

void GeneratorForm::addTechniquesByFamily(QComboBox& list) {
    auto& items = static_cast<QStandardItemModel&>(*list.model());
    QFont bold = list.font();
    bold.setBold(true);
    for (const logic::Family& family : logic::families()) {
        auto* heading = new QStandardItem(Tr::tr(family.title));
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(bold);
        items.appendRow(heading);
        for (const logic::Technique member : family.members)
            if (member != logic::Technique::NestedForcingChain)
                list.addItem(Tr::tr(logic::infoOf(member).title), logic::infoOf(member).id);
    }
}

GeneratorForm::GeneratorForm(std::shared_ptr<const Sudoku> open)
    : open_(std::move(open)),
      size_(makeSizeList()),
      level_(makeList("level", {Tr::tr("Any")})),
      technique_(makeList("technique", {Tr::tr("Nothing in particular")})),
      symmetry_(makeList("symmetry", {})),
      seed_(new QLineEdit(QString::number(QRandomGenerator::global()->bounded(1, 1'000'000)))),
      note_(plainLabel({}, "note")) {
    for (const logic::Level& level : logic::levels())
        level_->addItem(Tr::tr(level.title), level.id);
    addTechniquesByFamily(*technique_);
    for (const Option& option : symmetries())
        symmetry_->addItem(option.label, option.value.toString());
    for (QComboBox* list : {level_, technique_, symmetry_})
        list->setCurrentIndex(std::max(0, list->findData(QSettings().value(settingFor(*list)))));
    seed_->setObjectName("seed");
    seed_->setToolTip(Tr::tr("The same choices and the same seed give the same puzzle."));
    note_->setObjectName("options-note");
    note_->setAlignment(Qt::AlignTop);
    note_->setFixedHeight(fontMetrics().height() * 4);

    QFormLayout* form = makeFormLayout(this);
    form->addRow(Tr::tr("&Level"), level_);
    form->addRow(Tr::tr("&To practise"), technique_);
    form->addRow(Tr::tr("&Size"), size_);
    form->addRow(Tr::tr("Extra rules"), makeRuleSwitches());
    drawings_ = {
        {&jigsawRegions, makeList("new-regions", {Tr::tr("The usual boxes"), Tr::tr("A new jigsaw")})},
        {&killerCages, makeList("new-cages", {Tr::tr("None"), Tr::tr("New killer cages")})}};
    form->addRow(Tr::tr("Re&gions"), drawings_.front().second);
    form->addRow(Tr::tr("&Cages"), drawings_.back().second);
    form->addRow(Tr::tr("New clues"), makeClueSwitches());
    form->addRow(Tr::tr("S&ymmetry"), symmetry_);
    form->addRow(Tr::tr("See&d"), seed_);
    form->addRow(note_);

    // A technique brings its own level, so choosing one of the two lets go of the other.
    connect(level_, &QComboBox::activated, this, [this] { technique_->setCurrentIndex(0); });
    connect(technique_, &QComboBox::activated, this, [this] { level_->setCurrentIndex(0); });
    for (const QComboBox* list : {level_, technique_})
        connect(list, &QComboBox::currentIndexChanged, this, &GeneratorForm::describeChoice);
    connect(size_, &QComboBox::currentIndexChanged, this, &GeneratorForm::followSize);
    followSize();
    // Regions suit any number of grids, while other constraints leave few.
    for (const auto& [drawn, list] : drawings_)
        if (open_->layout().has(*drawn))
            list->setCurrentIndex(drawn->replacesBoxes() ? AsOnBoard : AtRandom);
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
        list->addItem(Tr::tr("%1 × %1, as on the board").arg(open_->shape().size()), own);
        list->setCurrentIndex(list->count() - 1);
    }
    return list;
}

QWidget* GeneratorForm::makeRuleSwitches() {
    std::vector<QCheckBox*> boxes;
    for (const ConstraintKind* rule : switchKinds()) {
        // A rule that all markers are given would leave the generator none to draw.
        if (rule == &negativeDifference || rule == &negativeRatio || rule == &negativeXv)
            continue;
        boxes.emplace_back(new QCheckBox(labelOf(*rule)))->setChecked(open_->layout().has(*rule));
        switches_.emplace_back(rule, boxes.back());
    }
    return twoAbreast(boxes);
}

QWidget* GeneratorForm::makeClueSwitches() {
    std::vector<QCheckBox*> boxes;
    for (const ConstraintKind* drawn : drawnKinds()) {
        const QString id = drawn->random.id;
        if (id.isEmpty() || drawn == &jigsawRegions || drawn == &killerCages)
            continue;
        if (QCheckBox* shared = newClues_.value(id))
            shared->setText(Tr::tr("Kropki dots"));
        else
            newClues_[id] = boxes.emplace_back(new QCheckBox(labelOf(*drawn)));
        newClues_[id]->setChecked(newClues_[id]->isChecked() || open_->layout().has(*drawn));
    }
    return twoAbreast(boxes);
}

void GeneratorForm::followSize() {
    const QJsonValue box = size_->currentData().toJsonValue();
    const bool sameSize = box == open_->formValue(kind().field("box"));
    for (const auto& [drawn, list] : drawings_)
        offerWhatIsOnBoard(*list, sameSize && open_->layout().has(*drawn));
    for (const auto& [rule, check] : switches_) {
        const bool possible = rule->fits({box[0].toInt(), box[1].toInt()});
        check->setEnabled(possible);
        check->setChecked(possible && check->isChecked());
    }
}

void GeneratorForm::describeChoice() {
    setRole(*note_, "note");
    if (const auto* technique = logic::findTechnique(technique_->currentData().toString().toStdString()))
        note_->setText(Tr::tr(technique->description));
    else if (const auto* level = logic::findLevel(level_->currentData().toString().toStdString()))
        note_->setText(
            Tr::tr("Rated up to %1. %2").arg(logic::ratingText(level->most), Tr::tr(level->description)));
    else
        note_->setText(Tr::tr(
            "Every new puzzle has one solution. Its level is that of the hardest step that it needs."));
}

QJsonObject GeneratorForm::fields() const {
    const QJsonObject& own = open_->draft().fields;
    const QJsonValue box = size_->currentData().toJsonValue();
    QJsonArray rules;
    for (const auto& [rule, check] : switches_)
        if (check->isChecked())
            rules.append(rule->id);
    QJsonObject chosen{{"box", box}, {"rules", rules}};
    if (box == open_->formValue(kind().field("box")))
        chosen.insert("alphabet", own["alphabet"]);
    for (const auto& [drawn, list] : drawings_)
        if (list->currentIndex() == AsOnBoard)
            chosen.insert(drawn->id, own[drawn->id]);
    return chosen;
}

void GeneratorForm::offerLevel(bool offered) {
    for (QComboBox* list : {level_, technique_}) {
        static_cast<QFormLayout*>(layout())->setRowVisible(list, offered);
        list->setCurrentIndex(offered ? list->currentIndex() : 0);
    }
}

QJsonObject GeneratorForm::emptyGrid() const {
    QJsonObject empty = fields();
    const QJsonArray box = empty["box"].toArray();
    empty.insert("grid", emptyRows({box[0].toInt(), box[1].toInt()}));
    return empty;
}

std::optional<SeededOptions> GeneratorForm::takeOptions() {
    bool isNumber = false;
    SeededOptions seeded{{{&kind(), fields()}}, seed_->text().toULongLong(&isNumber)};
    if (!isNumber) {
        setRole(*note_, "bad");
        note_->setText(Tr::tr("The seed must be a whole number from 0 up, of at most 19 figures."));
        seed_->setFocus();
        return std::nullopt;
    }
    for (const QComboBox* list : {level_, technique_, symmetry_}) {
        QSettings().setValue(settingFor(*list), list->currentData().toString());
        if (list->currentIndex() > 0)
            seeded.options.settings.insert(list->objectName(), list->currentData().toString());
    }
    QStringList random;
    for (const auto& [drawn, list] : drawings_)
        if (list->currentIndex() == AtRandom)
            random.append(drawn->random.id);
    for (const auto& [id, check] : newClues_.asKeyValueRange())
        if (check->isChecked())
            random.append(id);
    if (!random.isEmpty())
        seeded.options.settings.insert("random", random.join(','));
    return seeded;
}

} // namespace puzzlebench::sudoku
