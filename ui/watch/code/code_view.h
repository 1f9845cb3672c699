#pragma once

#include "ui/watch/code/code_text.h"

#include <QTextEdit>

namespace puzzlebench::tracing {

/// Lines that keep their indentation as they wrap. The lit one has a band and an arrow.
class CodeView : public QTextEdit {
public:
    explicit CodeView(const QString& name);

    const CodeText& code() const { return code_; }
    void setCode(CodeText code);
    void light(const Step& step);
    /// Empty while no line is lit.
    QString litLine() const;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTextBlock litBlock() const;
    QRectF litBand() const;
    void scrollToLitLine();

    CodeText code_;
    int lit_ = 0;
};

} // namespace puzzlebench::tracing
