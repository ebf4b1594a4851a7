#include "window/page_bar.h"

#include "widgets/actions.h"
#include "widgets/widget_helpers.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace sudokucam::window {

PageBar::PageBar(session::Session& session, QWidget* parent) : QFrame(parent) {
    setAutoFillBackground(true);
    QLabel* number = widgets::makePlainLabel(this);
    number->setObjectName("pageNumber");
    const auto makeTurn = [&](const QString& text, const char* name, Qt::Key key, int pages) {
        QPushButton* button = widgets::makePushButton(text, name, this);
        connect(button, &QPushButton::clicked, this,
                [&session, pages] { session.feed().openPage(session.feed().state().page + pages); });
        connect(new QShortcut(key, this), &QShortcut::activated, button,
                &QPushButton::click); // while this bar is visible
        widgets::refreshOnChange(session, *button, [&session, button, pages] {
            const capture::SourceState& shown = session.feed().state();
            button->setEnabled(shown.page + pages >= 0 && shown.page + pages < shown.pageCount);
        });
        return button;
    };
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addStretch();
    row->addWidget(makeTurn(tr("Previous Page"), "previousPageButton", Qt::Key_PageUp, -1));
    row->addWidget(number);
    row->addWidget(makeTurn(tr("Next Page"), "nextPageButton", Qt::Key_PageDown, 1));
    row->addStretch();
    widgets::refreshOnChange(session, *this, [this, &session, number] {
        const capture::SourceState& shown = session.feed().state();
        setVisible(shown.pageCount > 1);
        number->setText(tr("Page %1 of %2").arg(shown.page + 1).arg(shown.pageCount));
    });
}

} // namespace sudokucam::window
