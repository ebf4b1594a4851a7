#pragma once

#include "wording/message.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace sudokucam::window {

/// Stands in for the picture: says why there is none, and offers other things to look at.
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
