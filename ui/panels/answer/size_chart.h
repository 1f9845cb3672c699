#pragma once

#include "ui/workspace/answer_review.h"

#include <QWidget>

namespace puzzlebench {

/// A bar for the count of each size.
class SizeChart : public QWidget {
public:
    explicit SizeChart(const AnswerReview& review);

    const std::vector<BigInt>& counts() const { return counts_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setCounts(std::vector<BigInt> counts);
    /// The bar that is pointed at, or else that of the size asked for, or else the tallest. Both need a
    /// count.
    std::size_t markedBar() const;
    QString markedText() const;

    std::optional<qint64> asked_;
    std::vector<BigInt> counts_;
    std::vector<double> heights_; ///< from 0 to 1
    bool logarithmic_ = false;
    std::optional<std::size_t> pointedAt_;
};

} // namespace puzzlebench
