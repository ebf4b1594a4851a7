#include "window/unsaved_work.h"

#include "game/game_model.h"
#include "widgets/widget_helpers.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace sudokucam::window {
namespace {

struct UnsavedText {
    Q_DECLARE_TR_FUNCTIONS(UnsavedText)
};

} // namespace

QWidget* makeUnsavedWarning(const game::GameModel& gameModel, QWidget* parent) {
    QLabel* strip = widgets::makePlainLabel(parent);
    strip->setObjectName("unsavedWarning");
    strip->setWordWrap(true);
    strip->setStyleSheet("color: #2b2100; background: #ffd666; padding: 6px 12px;");
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    strip->hide();
    QObject::connect(&gameModel, &game::GameModel::saveErrorChanged, strip, [&gameModel, strip] {
        strip->setText(
            UnsavedText::tr("The board is not saved. Still trying. %1").arg(gameModel.saveError()));
        strip->setVisible(!gameModel.saveError().isEmpty());
    });
    return strip;
}

void askToQuitUnsaved(const game::GameModel& gameModel, QWidget& window, const std::function<void()>& drop) {
    auto* box = new QMessageBox(QMessageBox::Warning, UnsavedText::tr("The Board Is Not Saved"), {},
                                QMessageBox::Cancel, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(UnsavedText::tr("If you quit now, your latest work on the board is lost.\n\n%1")
                     .arg(gameModel.saveError()));
    QPushButton* again = box->addButton(UnsavedText::tr("&Try Again"), QMessageBox::AcceptRole);
    QPushButton* quit = box->addButton(UnsavedText::tr("&Quit Without Saving"), QMessageBox::DestructiveRole);
    quit->setObjectName("dropWorkButton");
    box->setDefaultButton(again);
    // Queued, as a window cannot close while its modal dialog is open.
    QObject::connect(again, &QPushButton::clicked, &window, &QWidget::close, Qt::QueuedConnection);
    QObject::connect(quit, &QPushButton::clicked, &window, drop, Qt::QueuedConnection);
    box->open();
}

} // namespace sudokucam::window
