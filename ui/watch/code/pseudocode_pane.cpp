#include "ui/watch/code/pseudocode_pane.h"

#include "solvers/files/saving.h"
#include "ui/panels/file_dialogs.h"
#include "ui/watch/code/code_view.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QSettings>
#include <QToolButton>

namespace puzzlebench::tracing {
namespace {

constexpr const char* codeSetting = "panes/code";
constexpr int roomForBoth = 620;

} // namespace

PseudocodePane::PseudocodePane(Runner& runner)
    : SidePane("words"),
      runner_(runner),
      words_(new CodeView(Tr::tr("The algorithm in words"))),
      program_(new CodeView(Tr::tr("The algorithm in C++"))),
      code_(addTextButton(Tr::tr("Code"), Tr::tr("Shows this method as a complete program in C++"))),
      save_(addTextButton(Tr::tr("Save"), Tr::tr("Saves the program as a file"))) {
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins({});
    row->addWidget(words_, 2);
    row->addWidget(program_, 3);
    body->setFocusProxy(words_);
    setBody(body);
    save_->setObjectName("save-program");
    code_->setCheckable(true);
    connect(code_, &QToolButton::clicked, this, [this](bool wanted) {
        QSettings().setValue(codeSetting, wanted);
        arrange();
        Q_EMIT roomChanged();
    });
    connect(save_, &QToolButton::clicked, this, &PseudocodePane::saveRequested);
    connect(&runner.playback(), &Playback::stateChanged, this, &PseudocodePane::followPlayback);
    connect(&runner.playback(), &Playback::moved, this, [this](const Frame& frame) {
        followPlayback();
        words_->light(frame.step);
        program_->light(frame.step);
    });
}

QString PseudocodePane::litLine() const {
    return words_->litLine();
}

QString PseudocodePane::litCode() const {
    return program_->isVisible() ? program_->litLine() : QString();
}

int PseudocodePane::heightForWidth(int width) const {
    constexpr int headerAndMargin = 38;
    constexpr int framesAndScrollBar = 14; // or a scroll bar, once there, would wrap lines and so stay
    const CodeView* shown = showsProgram() ? program_ : words_;
    shown->ensurePolished();
    return headerAndMargin + shown->heightForWidth(width - framesAndScrollBar);
}

void PseudocodePane::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PseudocodePane::followPlayback() {
    const Method* method = runner_.playback().isOpen() ? &runner_.method() : nullptr;
    if (std::exchange(method_, method) == method)
        return;
    const auto textIn = [&](CodeText::Form form) {
        return method ? CodeText(runner_.puzzle()->kind(), *method, form) : CodeText();
    };
    words_->setCode(textIn(CodeText::Form::Words));
    program_->setCode(textIn(CodeText::Form::Program));
    arrange();
    setFilled(method != nullptr);
}

bool PseudocodePane::showsProgram() const {
    return program_->code().program() && QSettings().value(codeSetting).toBool();
}

void PseudocodePane::arrange() {
    const bool shown = showsProgram();
    code_->setVisible(program_->code().program().has_value());
    code_->setChecked(shown);
    save_->setVisible(shown);
    program_->setVisible(shown);
    words_->setVisible(!shown || width() >= roomForBoth);
    if (shown)
        setTitle(words_->isHidden() ? Tr::tr("In C++") : Tr::tr("In words and in C++"));
    else
        setTitle(Tr::tr("In words"));
}

void saveProgram(QWidget& parent, const Kind& kind, const Method& method) {
    const judge::Listing program = judge::listingOf(kind, method).value();
    if (const QString path = askWhereToWrite(parent, Tr::tr("Save the Program"),
                                             QFileInfo(program.fileName).baseName(), "cpp");
        !path.isEmpty())
        saveBytes(path, program.source());
}

} // namespace puzzlebench::tracing
