#include "ui/puzzles/sudoku/panels/booklet_form.h"

#include "solvers/puzzles/sudoku/logic/technique.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace puzzlebench::sudoku {
namespace {

constexpr int mostPrinted = 1000;

/// The puzzles are shared out evenly among the levels.
auto gradedMix(const SeededOptions& seeded, std::span<const logic::Level> levels, int count) {
    const auto sequences = std::make_shared<std::vector<PuzzleSequence>>();
    for (const logic::Level& level : levels) {
        SeededOptions graded = seeded;
        graded.options.settings.remove("technique");
        graded.options.settings.insert("level", level.id);
        graded.seed += sequences->size();
        sequences->emplace_back(graded);
    }
    return [sequences, count](int index, RunControl& control) {
        return (*sequences)[index * sequences->size() / count].next(control);
    };
}

} // namespace

BookletForm::BookletForm(std::shared_ptr<const Sudoku> open, PuzzleRows rows)
    : open_(std::move(open)),
      rows_(std::move(rows)),
      options_(new GeneratorForm(open_)),
      form_(makeFormLayout(new QWidget)),
      title_(new QLineEdit),
      source_(makeList("source", {Tr::tr("The open puzzle"), Tr::tr("New puzzles"), Tr::tr("A graded mix")})),
      count_(new QLineEdit),
      levels_{makeList("lowest-level", {}), makeList("highest-level", {})},
      rising_(new QCheckBox(Tr::tr("Easiest &first"))),
      perPage_(makeList("per-page", {"1", "2", "4", "6"})),
      paper_(new PaperList),
      solutions_(new QCheckBox(Tr::tr("Solutions at the &back"))) {
    title_->setObjectName("booklet-title");
    title_->setPlaceholderText(Tr::tr("none"));
    count_->setObjectName("count");
    if (rows_.count > 1)
        source_->addItem(Tr::tr("The rows shown (%1)").arg(grouped(rows_.count)));
    for (QComboBox* list : levels_)
        for (const logic::Level& level : logic::levels())
            list->addItem(Tr::tr(level.title));
    levels_.back()->setCurrentIndex(2);
    solutions_->setChecked(true);

    form_->addRow(Tr::tr("T&itle"), title_);
    form_->addRow(Tr::tr("&Puzzles"), source_);
    form_->addRow(Tr::tr("How &many"), count_);
    form_->addRow(Tr::tr("Fr&om"), levels_.front());
    form_->addRow(Tr::tr("&Up to"), levels_.back());
    form_->addRow(QString(), rising_);
    form_->addRow(Tr::tr("On a p&age"), perPage_);
    form_->addRow(Tr::tr("Pape&r"), paper_);
    form_->addRow(QString(), solutions_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(22);
    row->addWidget(form_->parentWidget());
    row->addWidget(options_);

    connect(source_, &QComboBox::currentIndexChanged, this, &BookletForm::followSource);
    followSource();
    for (const QComboBox* list :
         options_->findChildren<QComboBox*>() + QList{source_, levels_.front(), levels_.back()})
        connect(list, &QComboBox::currentIndexChanged, this, &BookletForm::sourceChanged);
    for (const QCheckBox* box : options_->findChildren<QCheckBox*>() + QList{rising_})
        connect(box, &QCheckBox::toggled, this, &BookletForm::sourceChanged);
    for (const QLineEdit* line : options_->findChildren<QLineEdit*>() + QList{count_})
        connect(line, &QLineEdit::textEdited, this, &BookletForm::sourceChanged);
    connect(title_, &QLineEdit::textEdited, this, &BookletForm::layoutChanged);
    connect(solutions_, &QCheckBox::toggled, this, &BookletForm::layoutChanged);
    for (const QComboBox* list : std::initializer_list<QComboBox*>{perPage_, paper_})
        connect(list, &QComboBox::currentIndexChanged, this, &BookletForm::layoutChanged);
}

BookletForm::Source BookletForm::chosen() const {
    return static_cast<Source>(source_->currentIndex());
}

void BookletForm::followSource() {
    const bool many = chosen() != Source::Open;
    const bool mix = chosen() == Source::Mix;
    form_->setRowVisible(count_, many);
    form_->setRowVisible(rising_, many && !mix);
    for (QComboBox* list : levels_)
        form_->setRowVisible(list, mix);
    count_->setText(
        QString::number(chosen() == Source::Rows ? std::min<qint64>(rows_.count, mostPrinted) : 12));
    perPage_->setCurrentText(many ? "4" : "1");
    options_->offerLevel(!mix);
    options_->setVisible(mix || chosen() == Source::New);
}

BookletSource BookletForm::source() {
    if (chosen() == Source::Open)
        return {.puzzleAt = [open = open_](int, RunControl&) { return open; }};
    const qint64 most = chosen() == Source::Rows ? std::min<qint64>(rows_.count, mostPrinted) : mostPrinted;
    if (const QString fault = integerFault(count_->text().trimmed(), 1, most); !fault.isEmpty())
        throw Error(Tr::tr("How many: %1").arg(fault));
    const int count = count_->text().toInt();
    if (chosen() == Source::Rows)
        return {count, [rows = rows_](int row, RunControl&) { return rows.at(row); }, rising_->isChecked()};
    const std::optional<SeededOptions> seeded = options_->takeOptions();
    if (!seeded)
        throw Error(Tr::tr("the seed is not a whole number"));
    if (chosen() == Source::New)
        return {count,
                [sequence = std::make_shared<PuzzleSequence>(*seeded)](int, RunControl& control) {
                    return sequence->next(control);
                },
                rising_->isChecked()};
    const auto [lowest, highest] =
        std::minmax({levels_.front()->currentIndex(), levels_.back()->currentIndex()});
    return {count, gradedMix(*seeded, logic::levels().subspan(lowest, highest - lowest + 1), count), true};
}

Booklet BookletForm::booklet(std::shared_ptr<const BookletContents> contents) const {
    return {std::move(contents), title_->text().simplified(), perPage_->currentText().toInt(),
            solutions_->isChecked()};
}

QPageLayout BookletForm::paper() const {
    constexpr double margin = 15;
    return paper_->pageLayout(margin);
}

} // namespace puzzlebench::sudoku
