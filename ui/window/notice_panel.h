#pragma once

#include "wording/message.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace sudokucam::window {

/// Shown in place of the picture. It says why there is none, and offers a file or the demo.
class NoticePanel : public QWidget {
    Q_OBJECT

public:
    explicit NoticePanel(QWidget* parent);

    void display(const wording::Message& message, bool offerAlternatives);

signals:
    void openRequested();
    void demoRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeAlternatives();

    QLabel* icon_;
    QLabel* headline_;
    QLabel* advice_;
    QLabel* hint_;
    QBoxLayout* buttons_;
    QWidget* alternatives_;
};

} // namespace sudokucam::window
