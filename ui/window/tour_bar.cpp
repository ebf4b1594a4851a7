#include "window/tour_bar.h"

#include "explain/captions.h"
#include "explain/tour.h"
#include "session/session.h"
#include "widgets/actions.h"
#include "widgets/widget_helpers.h"

#include <QGridLayout>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

namespace sudokucam::window {

TourBar::TourBar(session::Session& session, QWidget* parent)
    : QFrame(parent), session_(session), title_(widgets::makePlainLabel(this)),
      caption_(widgets::makePlainLabel(this)), back_(makeStep(tr("Back"), Qt::Key_Left, -1)),
      next_(makeStep(tr("Next"), Qt::Key_Right, 1)) {
    setAutoFillBackground(true);
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setObjectName("tourTitle");
    caption_->setObjectName("tourCaption");
    caption_->setWordWrap(true);
    caption_->setAlignment(Qt::AlignTop);
    caption_->setMinimumHeight(2 * fontMetrics().lineSpacing()); // so that the picture holds still
    QToolButton* end = widgets::makeBarButton(tr("End Tour"), tr("Escape does the same"), this);
    connect(end, &QToolButton::clicked, this, [this] { session_.setDebugView({}); });

    auto* grid = new QGridLayout(this);
    grid->addWidget(title_, 0, 0);
    grid->addWidget(back_, 0, 1);
    grid->addWidget(next_, 0, 2);
    grid->addWidget(end, 0, 3);
    grid->addWidget(caption_, 1, 0, 1, 4);
    grid->setColumnStretch(0, 1);
    widgets::refreshOnChange(session, *this, [this] { refresh(); });
}

QToolButton* TourBar::makeStep(const QString& text, Qt::Key key, int stops) {
    QToolButton* button = widgets::makeBarButton(text, tr("The arrow keys do the same"), this);
    const auto step = [this, stops] {
        session_.setDebugView(
            session_.debugView().withTourMoved(stops, session_.snapshot().value().scanned->result));
    };
    connect(button, &QToolButton::clicked, this, step);
    connect(new QShortcut(key, this), &QShortcut::activated, this, step); // while this bar is visible
    return button;
}

void TourBar::refresh() {
    const std::optional<overlay::Layer> stop = session_.debugView().tourStop;
    const std::optional<session::Snapshot> shown = stop ? session_.snapshot() : std::nullopt;
    setVisible(shown.has_value());
    if (!shown) {
        return;
    }
    const std::vector<overlay::Layer> stops = explain::tourStops(shown->scanned->result);
    const auto number = std::ranges::find(stops, stop) - stops.begin() + 1;
    const QString name = stop == overlay::Layer::blackPixels ? tr("Threshold") : overlay::layerTitle(*stop);
    title_->setText(tr("%1 of %2: %3").arg(number).arg(stops.size()).arg(name));
    caption_->setText(explain::captionOf(*stop, shown->scanned->result));
    back_->setEnabled(stop != stops.front());
    next_->setEnabled(stop != stops.back());
    widgets::tellScreenReader(*this, title_->text() + '\n' + caption_->text());
}

} // namespace sudokucam::window
