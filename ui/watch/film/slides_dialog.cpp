#include "ui/watch/film/slides_dialog.h"

#include "ui/watch/film/slide_files.h"
#include "ui/watch/film/slide_show.h"
#include "ui/workspace/run/watching.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace puzzlebench {

SlidesDialog::SlidesDialog(QWidget& parent, RunExport run, std::optional<std::int64_t> moment)
    : ExportDialog(
          parent, Tr::tr("Slides"),
          run.rival.isEmpty()
              ? Tr::tr("Each slide has the board and its caption. A run of more than %1 steps is "
                       "shown in excerpts; [ and ] beside the timeline choose a part of it.")
                    .arg(SlideShow::mostSlides)
              : Tr::tr("Each slide has both boards and their captions. A long race is shown in excerpts.")),
      run_(std::move(run)),
      moment_(moment),
      kind_(new QComboBox),
      code_(new QComboBox),
      tree_(new QCheckBox(Tr::tr("The tree or the layers, where the method has them"))),
      pace_(new QComboBox) {
    kind_->setObjectName("slides-kind");
    kind_->addItem(Tr::tr("An animation of the run (GIF)"), "gif");
    kind_->addItem(Tr::tr("A page for each step (PDF)"), "pdf");
    if (moment)
        kind_->addItem(Tr::tr("A picture of step %1 (PNG)").arg(grouped(*moment)), "png");
    code_->setObjectName("slides-code");
    code_->addItems({Tr::tr("None"), Tr::tr("In words")});
    if (const Kind& kind = run_.puzzle->kind(); judge::listingOf(kind, methodToWatch(kind, run_.method)))
        code_->addItem(Tr::tr("In C++"));
    tree_->setObjectName("slides-tree");
    pace_->setObjectName("slides-pace");
    pace_->addItems({Tr::tr("Slow enough to read each caption"), Tr::tr("Half a minute in all")});
    form().addRow(Tr::tr("Make"), kind_);
    form().addRow(Tr::tr("Code"), code_);
    form().addRow(QString(), tree_);
    form().addRow(Tr::tr("Pace"), pace_);
    for (QWidget* beside : std::initializer_list<QWidget*>{code_, tree_})
        form().setRowVisible(beside, run_.rival.isEmpty());
    connect(kind_, &QComboBox::currentIndexChanged, this,
            [this] { pace_->setEnabled(kind_->currentData() == "gif"); });
}

ExportDialog::File SlidesDialog::chosenFile() const {
    const QString suffix = kind_->currentData().toString();
    RunExport run = run_;
    run.withTree = tree_->isChecked();
    run.hurried = pace_->currentIndex() == 1;
    if (code_->currentIndex() > 0)
        run.code = static_cast<tracing::CodeText::Form>(code_->currentIndex() - 1);
    auto* write = suffix == "gif" ? writeGif : writeSlidesPdf;
    if (suffix == "png") {
        write = writeSlidePng;
        // In a race, one method may have finished before this moment.
        run.part = {run.rival.isEmpty() ? *moment_ : 0, moment_};
    }
    return {
        run.puzzle->kind().id + (run.rival.isEmpty() ? "-slides" : "-race"), suffix,
        [run, write](const ByteSink& sink, RunControl& control) { return write(run.under(control), sink); }};
}

} // namespace puzzlebench
