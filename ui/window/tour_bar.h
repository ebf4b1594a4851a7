#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace sudokucam::session {
class Session;
}

namespace sudokucam::window {

/// The bar below the picture during the tour: the stage, its caption, and Back and Next buttons.
class TourBar : public QFrame {
    Q_OBJECT

public:
    TourBar(session::Session& session, QWidget* parent);

private:
    QToolButton* makeStep(const QString& text, Qt::Key key, int stops);
    void refresh();

    session::Session& session_;
    QLabel* title_;
    QLabel* caption_;
    QToolButton* back_;
    QToolButton* next_;
};

} // namespace sudokucam::window
