#include "menus/help_menu.h"

#include "board/technique_help.h"
#include "game/game_model.h"
#include "menus/layer_keys.h"
#include "store/file_access.h"
#include "widgets/actions.h"
#include "widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>
#include <opencv2/core/version.hpp>

#include <utility>

namespace sudokucam::menus {
namespace {

QString layerTableHtml() {
    QString rows;
    for (const overlay::Layer layer : overlay::allLayers()) {
        const LayerKey key = keyOf(layer);
        rows +=
            QStringLiteral("<tr><td width='28'><b>%1</b></td><td>%2&nbsp;&nbsp;&nbsp;</td><td>%3</td></tr>")
                .arg(key.shortcut.toString(QKeySequence::NativeText),
                     overlay::layerTitle(layer).toHtmlEscaped(), key.description.toHtmlEscaped());
    }
    return "<table cellspacing='3'>" + rows + "</table>";
}

} // namespace

HelpMenu::HelpMenu(const game::GameModel& gameModel, QString snapshotFolder, QWidget* window)
    : QMenu(tr("&Help"), window), snapshotFolder_(std::move(snapshotFolder)) {
    connect(widgets::addCommand(*this, tr("&How to Use"), Qt::Key_F1, {}), &QAction::triggered, this,
            &HelpMenu::showHowToUse);
    connect(widgets::addCommand(*this, tr("&Techniques"), Qt::SHIFT | Qt::Key_F1,
                                tr("Each way of reasoning that the hints use, with an example")),
            &QAction::triggered, this, [this, &gameModel] { showTechniques(gameModel.boardState()); });
    QAction* about = widgets::addCommand(*this, tr("&About SudokuCam"), {}, {});
    about->setMenuRole(QAction::AboutRole);
    connect(about, &QAction::triggered, this, &HelpMenu::showAbout);
}

QString HelpMenu::howToUseHtml() const {
    return tr("<h3>Solve</h3>"
              "<p>Hold the page up to the camera, with the whole grid in view and well lit. The missing "
              "digits appear in its empty cells. If the clues cannot be read with confidence, the window "
              "says why, and offers to check them with you.</p>"
              "<p>For a picture or a video, press <b>Ctrl+O</b>, drop the file on the window, or paste it. "
              "For a puzzle in a browser or an app, choose File &gt; Scan the Screen. If the webcam is too "
              "blurred, use a phone through Camera &gt; Network Camera.</p>"
              "<h3>Check</h3>"
              "<p>Hold up a page that you have written on. Your wrong digits are ringed, and the answer "
              "stays hidden until you press Solve. A ? marks a digit that could not be read: click it and "
              "type what you wrote.</p>"
              "<h3>Hint</h3>"
              "<p>Each press gives a little more: where to look, the technique, the reasoning, and then the "
              "step itself. <b>Esc</b> puts a hint away.</p>"
              "<h3>Keeping the puzzle</h3>"
              "<p>The board (<b>F9</b>) keeps the puzzle when you put the paper down. You can play on there, "
              "correct a clue, or type a whole puzzle with <b>0</b> for a blank. <b>Space</b> holds the "
              "picture, and Snapshot saves it in %1.</p>"
              "<h3>Seeing how it works</h3>"
              "<p>View &gt; Tour goes through the stages one by one. Each key below switches a layer on or "
              "off, and <b>Ctrl+0</b> hides them all.</p>")
               .arg(store::displayPath(snapshotFolder_).toHtmlEscaped()) +
           layerTableHtml();
}

void HelpMenu::showHowToUse() {
    if (howToUse_ == nullptr) {
        howToUse_ = new QDialog(parentWidget());
        howToUse_->setWindowTitle(tr("How to Use SudokuCam"));
        auto* page = new QTextBrowser(howToUse_);
        page->setAccessibleName(howToUse_->windowTitle());
        page->document()->setDocumentMargin(16);
        page->setHtml(howToUseHtml());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, howToUse_);
        connect(buttons, &QDialogButtonBox::rejected, howToUse_, &QDialog::reject);
        auto* column = new QVBoxLayout(howToUse_);
        column->addWidget(page);
        column->addWidget(buttons);
        howToUse_->resize(
            (QSize(40, 38) * fontMetrics().height()).boundedTo(widgets::roomOnScreen(*parentWidget())));
    }
    howToUse_->show();
    howToUse_->raise();
    howToUse_->activateWindow();
}

void HelpMenu::showTechniques(const game::BoardState& boardState) {
    auto* help = parentWidget()->findChild<board::TechniqueHelp*>();
    help = help != nullptr && help->isVisible() ? help : new board::TechniqueHelp(parentWidget());
    if (boardState.step && boardState.stage >= game::Stage::what) {
        help->turnTo(boardState.step->technique);
    }
    help->show();
    help->activateWindow();
}

void HelpMenu::showAbout() {
    const QString text =
        tr("<h2>SudokuCam %1</h2>"
           "<p>Solves the sudoku in front of the webcam. Pictures never leave this computer.</p>"
           "<p>Its methods build on papers by Patil et al., Byröd, Sevgen et al. and Ahmad et al.</p>"
           "<p>It learnt handwriting from the kensanata/numbers collection (CC0), and from E. Alpaydin and "
           "F. Alimoglu's Pen-Based Recognition of Handwritten Digits (CC BY 4.0).</p>"
           "<p>Its translations were made by a language model, and may have faults. To mend one or add a "
           "language, see translating.md in the manual.</p>"
           "<p>Made with Qt %2 and OpenCV %3.</p>")
            .arg(QCoreApplication::applicationVersion(), qVersion(), CV_VERSION);
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("About SudokuCam"), text, QMessageBox::Close, parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(widgets::applicationIcon().pixmap(64));
    box->open();
}

} // namespace sudokucam::menus
