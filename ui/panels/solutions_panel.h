#pragma once

#include "ui/board/board_widget.h"
#include "ui/running/runner.h"

#include <QTimer>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace puzzlebench {

class Browser;
class IconButton;
class ShadingChooser;
class Thumbnail;

/// Browses the solutions of an answered puzzle, a page at a time. It puts the chosen one on the board, or
/// shades the board by all of them.
class SolutionsPanel : public QWidget {
    Q_OBJECT

public:
    SolutionsPanel(const Runner& runner, BoardWidget& board);

    bool isFetching() const { return fetching_.isRunning(); }
    bool isShading() const;
    void stopWork();
    void stepBy(int solutions);

Q_SIGNALS:
    void fetchingChanged();

private:
    static constexpr int pageSize = 6;
    struct News;

    QLayout* makeControls();
    void followRunner();
    void openBrowser();
    void countAll();
    /// Runs `work(browser, observer)` as the panel's one job, and says `doing` meanwhile.
    template <class Work, class Done>
    void fetch(const QString& doing, const Work& work, const Done& done);
    void showNews();

    void goToTyped();
    void goToRandom();
    /// The user wants to see this one, so the shading goes.
    void choose(const BigInt& number);
    void goTo(const BigInt& number);
    void takePage(const BigInt& first, std::vector<Board> boards);
    void arrangeThumbnails();
    void showCurrent();
    void showShading(const Trait& trait);
    void showPosition();

    const Runner& runner_;
    BoardWidget& board_;
    IconButton* previous_;
    IconButton* next_;
    IconButton* previousPage_;
    IconButton* nextPage_;
    QLineEdit* number_;
    QPushButton* random_;
    QLabel* total_;
    QLabel* line_;
    QLabel* notice_;
    ShadingChooser* shading_;
    QGridLayout* thumbnailGrid_;
    std::array<Thumbnail*, pageSize> thumbnails_{};

    BigInt current_;
    BigInt known_; ///< how many there are, or are at least
    bool knownExactly_ = true;
    BigInt pageStart_;
    std::vector<Board> page_;
    std::shared_ptr<Browser> browser_;
    std::shared_ptr<News> news_;
    QString doing_;
    QTimer newsTimer_;
    Job fetching_;
    Job counting_;
};

} // namespace puzzlebench
