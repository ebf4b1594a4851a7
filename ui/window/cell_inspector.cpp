#include "window/cell_inspector.h"

#include "digits/zones.h"
#include "session/session.h"
#include "widgets/actions.h"
#include "widgets/keys.h"
#include "widgets/widget_helpers.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace sudokucam::window {

namespace {

constexpr int kMostFigures = 5;
constexpr int kFigureLines = 4; // a figure's side, in lines of text

QPixmap renderFigures(const std::vector<explain::CellReport::Figure>& figures, const QWidget& widget) {
    const int line = widget.fontMetrics().height();
    const QSize pitch(kFigureLines * line + line, kFigureLines * line + line + 2);
    QPixmap row(QSize(kMostFigures * pitch.width(), pitch.height()) * widget.devicePixelRatioF());
    row.setDevicePixelRatio(widget.devicePixelRatioF());
    row.fill(Qt::transparent);
    QPainter painter(&row);
    QFont small = widget.font();
    small.setPointSizeF(0.85 * QFontInfo(small).pointSizeF());
    painter.setFont(small);
    painter.setPen(widget.palette().windowText().color());
    for (QRect place({}, pitch); const explain::CellReport::Figure& figure : figures) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, figure.picture.width() > digits::kZoneSide);
        painter.drawImage(QRect(place.left() + line / 2, 0, kFigureLines * line, kFigureLines * line),
                          figure.picture);
        painter.drawText(place, Qt::AlignHCenter | Qt::AlignBottom, figure.label);
        place.translate(pitch.width(), 0);
    }
    return row;
}

} // namespace

CellInspector::CellInspector(session::Session& session, QWidget* parent)
    : QFrame(parent), session_(session), title_(widgets::makePlainLabel(this)), figures_(new QLabel(this)),
      readers_(widgets::makePlainLabel(this)), odds_(widgets::makePlainLabel(this)),
      reason_(widgets::makePlainLabel(this)),
      correct_(widgets::makeBarButton(tr("Correct It"), tr("Type what the cell holds, on the board (Enter)"),
                                      this)) {
    setObjectName("inspector");
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    reason_->setObjectName("inspectorReason");
    reason_->setWordWrap(true);
    for (QLabel* label : {readers_, odds_, reason_}) {
        label->setAlignment(Qt::AlignTop);
    }
    odds_->setMinimumSize(1, kMostFigures * fontMetrics().lineSpacing());
    figures_->setMinimumWidth(1);
    QToolButton* close = widgets::makeBarButton(tr("Close"), tr("Escape does the same"), this);
    connect(close, &QToolButton::clicked, this,
            [this] { session_.setDebugView(session_.debugView().withLastClosed()); });
    connect(correct_, &QToolButton::clicked, this,
            [this] { emit boardRequested(session_.debugView().inspected.value()); });

    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(correct_);
    head->addWidget(close);
    auto* grid = new QGridLayout(this);
    grid->addLayout(head, 0, 0, 1, 3);
    grid->addWidget(figures_, 1, 0);
    grid->addWidget(readers_, 1, 1);
    grid->addWidget(odds_, 1, 2);
    grid->addWidget(reason_, 2, 0, 1, 3);
    grid->setColumnStretch(2, 1);
    hide();
    widgets::refreshOnChange(session, *this, [this] { refresh(); });
}

void CellInspector::refresh() {
    const std::optional<puzzle::Cell> cell = session_.debugView().inspected;
    if (!cell) {
        shown_.reset();
        hide();
        return;
    }
    if (isHidden()) {
        show();
        setFocus();
    }
    // When the page is put down, the last report stays.
    const std::optional<session::Snapshot> snapshot = session_.straightened();
    const scan::Puzzle* main = snapshot ? &snapshot->scanned->result.puzzles.front() : nullptr;
    if (main == nullptr || !main->trace || std::max(cell->row(), cell->column()) >= main->layout.side()) {
        return;
    }
    const explain::CellReport report = explain::reportOnCell(snapshot->scanned->frame.pixels, *main, *cell);
    if (std::exchange(shown_, cell) != cell || report.wasRead) {
        display(report);
    }
    correct_->setVisible(snapshot->presentation.annotations.has_value());
}

void CellInspector::display(const explain::CellReport& report) {
    QStringList readers;
    QStringList odds;
    for (const explain::CellReport::Opinion& opinion : report.opinions) {
        readers << opinion.reader;
        odds << opinion.odds;
    }
    const bool isAnotherCell = title_->text() != report.title;
    title_->setText(report.title);
    figures_->setPixmap(renderFigures(report.figures, *this));
    readers_->setText(readers.join('\n'));
    odds_->setText(odds.join('\n'));
    reason_->setText(report.reason);
    if (isAnotherCell) {
        widgets::tellScreenReader(*this, report.title + '\n' + report.reason);
    }
}

void CellInspector::keyPressEvent(QKeyEvent* event) {
    const QPoint way = widgets::directionOfKey(*event);
    const std::optional<session::Snapshot> snapshot = session_.straightened();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && correct_->isVisible()) {
        correct_->click();
    } else if (!way.isNull() && snapshot && shown_) {
        const int side = snapshot->scanned->result.puzzles.front().layout.side();
        session::DebugView debugView = session_.debugView();
        debugView.inspected =
            puzzle::Cell((shown_->row() + way.y() + side) % side, (shown_->column() + way.x() + side) % side);
        session_.setDebugView(debugView);
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace sudokucam::window
