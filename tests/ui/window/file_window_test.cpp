#include "qt/pdf_plugin.h"
#include "window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QPushButton>

namespace sudokucam::window {
namespace {

TEST_F(Window, OpensAFileFromTheDialog) {
    press(Qt::CTRL | Qt::Key_O);
    const QString name = QSysInfo::kernelType() == "winnt" ? "&amp;my 数独.png" : "<b>my 数独.png";
    chooseInDialog(puzzleFile(name));
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(window().windowTitle(), name + " – SudokuCam");
    EXPECT_FALSE(action("&Pause").isEnabled());
}

TEST_F(Window, OpensADroppedFileWithoutMovingIt) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(puzzleFile())});
    QDragEnterEvent enter(QPoint{9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                          Qt::ShiftModifier);
    QApplication::sendEvent(&window(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window(), &drop);
    EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, TurnsThePagesOfAPdf) {
    if (!test::canReadPdf()) {
        GTEST_SKIP();
    }
    {
        QPdfWriter writer(pathInHome("book.pdf"));
        QPainter painter(&writer);
        writer.newPage();
        painter.drawImage(QRect(QPoint(), puzzlePicture().size() * 7), puzzlePicture());
    }
    session().feed().openFile(pathInHome("book.pdf"));
    ASSERT_TRUE(statusBecomes("No sudoku found"));
    press(Qt::Key_PageDown);
    ASSERT_TRUE(becomesSolved());
    EXPECT_TRUE(labelText("pageNumber") == "Page 2 of 2");
    EXPECT_FALSE(window().findChild<QWidget*>("nextPageButton")->isEnabled());
}

TEST_F(Window, PastesAPictureAndCopiesItsSnapshot) {
    QApplication::clipboard()->setText("milk, eggs");
    press(Qt::CTRL | Qt::Key_V);
    EXPECT_TRUE(test::eventually([&] { return toastText().contains("there is no puzzle"); }));
    QApplication::clipboard()->setText(" ");
    press(Qt::CTRL | Qt::Key_V);
    EXPECT_TRUE(toastText().startsWith("There is nothing to paste"));

    QApplication::clipboard()->setImage(puzzlePicture());
    press(Qt::CTRL | Qt::Key_V);
    ASSERT_TRUE(becomesSolved());
    press(Qt::CTRL | Qt::Key_C);
    ASSERT_TRUE(test::eventually([&] { return toastText() == "Snapshot copied"; }));
    EXPECT_EQ(
        countChangedPixels(QApplication::clipboard()->image(), session::render(session().snapshot().value())),
        0);
    EXPECT_GT(countChangedPixels(QApplication::clipboard()->image(), puzzlePicture()), 1000);
}

TEST_F(Window, NamesAFileThatCannotBeOpenedAndKeepsWhatItShows) {
    session().feed().openFile(pathInHome("absent.jpg"));
    ASSERT_TRUE(statusBecomes("That file cannot be opened"));
    EXPECT_TRUE(labelText("noticeAdvice").contains("absent.jpg: "));

    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    session().feed().openFile(pathInHome("absent.png"));
    ASSERT_TRUE(test::eventually([&] { return toastText().contains("absent.png: "); }));
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, SavesASnapshotUnderAChosenName) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    exportAs("Snapshot, as PNG or JPEG");
    chooseInDialog(pathInHome("answer"));
    ASSERT_TRUE(test::eventually([&] { return toastText().endsWith("answer.png"); }));
    EXPECT_EQ(QImage(pathInHome("answer.png")).size(), QSize(1280, 720));
}

TEST_F(Window, OffersAnotherPlaceForASnapshotThatFails) {
    ASSERT_TRUE(QFile(snapshotFolder()).open(QIODevice::WriteOnly));
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    const QImage expected = session::render(session().snapshot().value());
    press(Qt::CTRL | Qt::Key_S);
    ASSERT_TRUE(test::eventually([&] { return window().findChild<QMessageBox*>(); }));
    auto* box = window().findChild<QMessageBox*>();
    EXPECT_TRUE(box->text().contains(snapshotFolder()));

    session().feed().openUsualCamera(); // the picture is gone, but the snapshot is not
    box->defaultButton()->click();
    chooseInDialog(pathInHome("rescued.png"));
    ASSERT_TRUE(test::eventually([&] { return toastText().endsWith("rescued.png"); }));
    EXPECT_EQ(countChangedPixels(QImage(pathInHome("rescued.png")), expected), 0);
}

} // namespace
} // namespace sudokucam::window
