#include "board_fixture.h"
#include "language/language.h"

#include <QInputDialog>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace sudokucam::window {
namespace {

class LanguageWindow : public BoardWindow {
protected:
    QInputDialog& openDialog() {
        action(QCoreApplication::translate("sudokucam::menus::FileMenu", "&Language…")).trigger();
        return dynamic_cast<QInputDialog&>(*QApplication::activeModalWidget());
    }

    /// Waits for the window that replaces this one.
    void chooseLanguage(const QString& name) {
        const QPointer<MainWindow> old = &window();
        QInputDialog& dialog = openDialog();
        dialog.setTextValue(name);
        dialog.accept();
        ASSERT_TRUE(test::eventually([&] { return old.isNull(); }));
        activate();
    }

    QString firstMenuTitle() { return window().menuBar()->actions().front()->text().remove('&'); }
};

TEST_F(LanguageWindow, ChangesAtOnceKeepsTheGameAndIsRemembered) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    chooseLanguage("Deutsch");
    EXPECT_EQ(firstMenuTitle(), "Datei");
    EXPECT_TRUE(statusBecomes("Gelöst"));
    EXPECT_EQ(shown(&game::CellState::clue), truth().clues);
    EXPECT_TRUE(window().findChild<board::BoardView*>()->isVisible());
    EXPECT_FALSE(pictureSize().isEmpty());

    restart();
    EXPECT_EQ(firstMenuTitle(), "Datei");
    QInputDialog& dialog = openDialog();
    EXPECT_EQ(dialog.textValue(), "Deutsch");
    dialog.reject();
    chooseLanguage("Systemsprache");
    EXPECT_EQ(firstMenuTitle(), "File");
}

TEST_F(LanguageWindow, QtsOwnDialogsFollow) {
    if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm")) {
        GTEST_SKIP() << "Qt's translations are not installed";
    }
    chooseLanguage("Deutsch");
    EXPECT_EQ(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons().front()->text().remove('&'),
              "Abbrechen");
}

TEST_F(LanguageWindow, NoMenuHasAMnemonicTwice) {
    for (const QString& code : language::available()) {
        chooseLanguage(language::nativeName(code));
        QList<QWidget*> menus{window().menuBar()};
        std::ranges::copy(window().findChildren<QMenu*>(), std::back_inserter(menus));
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> taken;
            for (const QAction* entry : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(entry->text());
                EXPECT_TRUE(key.isEmpty() || !taken.contains(key)) << entry->text().toStdString();
                taken << key;
            }
        }
    }
}

} // namespace

} // namespace sudokucam::window
