#include "board/board_view.h"
#include "menus/layer_keys.h"
#include "store/file_access.h"
#include "window/video_view.h"
#include "window_fixture.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTranslator>

#include <set>

namespace sudokucam::window {
namespace {

TEST_F(Window, DrawsEachLayerAtItsShortcutAndNoTwoAlike) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    screen(); // waits until the outline has faded
    press(Qt::Key_S);
    EXPECT_TRUE(labelText("statusWords").contains("Solution layer is off"));
    // Insets may lie beside the frame.
    const auto videoArea = [&] { return window().findChild<VideoView*>()->grab().toImage(); };
    const QImage bare = videoArea();

    std::vector<QImage> looks{bare};
    for (const overlay::Layer layer : overlay::allLayers()) {
        SCOPED_TRACE(overlay::layerName(layer).toStdString());
        press(menus::keyOf(layer).shortcut);
        ASSERT_EQ(session().layers(), overlay::LayerSet{layer});
        EXPECT_TRUE(action(overlay::layerTitle(layer)).isChecked());
        ASSERT_TRUE(test::eventually([&] { return countChangedPixels(videoArea(), bare) > 100; }));
        const QImage look = videoArea();
        for (const QImage& other : looks) {
            EXPECT_GT(countChangedPixels(look, other), 100);
        }
        looks.push_back(look);
        EXPECT_TRUE(becomesSolved());

        press(menus::keyOf(layer).shortcut);
        EXPECT_EQ(countChangedPixels(videoArea(), bare), 0);
    }
}

TEST_F(Window, GivesNoKeyToTwoCommands) {
    std::set<QString> keys;
    for (const QAction* command : window().findChildren<QAction*>()) {
        for (const QKeySequence& key : command->shortcuts()) {
            EXPECT_TRUE(keys.insert(key.toString()).second) << key.toString().toStdString();
        }
    }
    EXPECT_GT(keys.size(), overlay::allLayers().size());
}

TEST_F(Window, NamesEveryControlForAScreenReader) {
    press(Qt::Key_F9);
    int count = 0;
    for (QWidget* control : window().findChildren<QWidget*>()) {
        if (control->isVisible() &&
            (control->focusPolicy() != Qt::NoFocus || control->inherits("QAbstractButton"))) {
            const QString name = control->accessibleName() +
                                 QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
            EXPECT_FALSE(name.isEmpty()) << control->metaObject()->className();
            ++count;
        }
    }
    EXPECT_GT(count, 15);
}

/// Marks whatever is translated.
class Bracketer : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        return context[0] == 'Q' ? QString()
                                 : "«" + QString(text) + "»"; // Qt's own include the names of keys
    }
};

TEST_F(Window, SaysNothingThatCannotBeTranslated) {
    Bracketer bracketer;
    QApplication::installTranslator(&bracketer);
    restart();
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(test::eventually([&] { return session().snapshot().has_value(); }));
    press(Qt::CTRL | Qt::Key_Comma);
    QStringList texts;
    for (const QObject* part : window().findChildren<QObject*>()) {
        const bool isQts = part->objectName().startsWith("qt_") ||
                           part->parent()->inherits("QDialogButtonBox") ||
                           part->parent()->inherits("QTabBar");
        for (const char* name :
             {"text", "statusTip", "toolTip", "accessibleName", "accessibleDescription", "currentText"}) {
            texts << (isQts ? QString() : part->property(name).toString());
        }
    }
    const QStringList words = texts.filter(QRegularExpression("[a-z]"));
    EXPECT_GT(words.size(), 150);
    for (const QString& text : words) {
        EXPECT_TRUE(text.startsWith("«")) << text.toStdString();
    }
}

TEST_F(Window, FitsASmallLaptopAtDoubleScaleWithTheBoardShown) {
    const QSize room(1366 / 2, 768 / 2 - 60); // less a title bar and a task bar
    press(Qt::Key_F9);
    window().resize(room);
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(window().minimumSizeHint().expandedTo(room), room);
    EXPECT_EQ(window().size(), room);
    openPicture(synth::photograph(plainScene()));
    press(Qt::Key_H);
    const auto* view = window().findChild<board::BoardView*>();
    const auto placeOf = [&](const QWidget* part) {
        return QRect(part->mapTo(&window(), QPoint()), part->size());
    };
    EXPECT_TRUE(test::eventually([&] {
        return window().rect().contains(placeOf(view)) &&
               !placeOf(view).intersects(placeOf(window().findChild<QWidget*>("boardHeadline")));
    }));
}

TEST_F(Window, RemembersItsTheme) {
    const auto isDark = [&] { return window().palette().color(QPalette::Window).lightnessF() < 0.5F; };
    chooseSetting("Theme", "Dark");
    restart();
    EXPECT_TRUE(isDark());
    chooseSetting("Theme", "System");
    EXPECT_TRUE(test::eventually([&] { return !isDark(); }));
}

TEST_F(Window, RemembersLayersAndSize) {
    press(Qt::Key_O);
    window().resize(780, 520);
    restart();
    EXPECT_EQ(session().layers(), (overlay::LayerSet{overlay::Layer::ocrDigits, overlay::Layer::solution}));
    EXPECT_TRUE(action(overlay::layerTitle(overlay::Layer::ocrDigits)).isChecked());
    EXPECT_EQ(window().size(), QSize(780, 520));

    press(Qt::CTRL | Qt::Key_0);
    EXPECT_EQ(session().layers(), overlay::LayerSet::defaults());
    EXPECT_FALSE(action(overlay::layerTitle(overlay::Layer::ocrDigits)).isChecked());
}

TEST_F(Window, KeepsItsShortcutsInFullScreen) {
    press(Qt::Key_F11);
    EXPECT_TRUE(window().isFullScreen());
    EXPECT_FALSE(window().menuBar()->isVisible());
    press(Qt::Key_T);
    EXPECT_TRUE(session().layers().has(overlay::Layer::stageTimings));
    press(Qt::Key_Escape);
    EXPECT_FALSE(window().isFullScreen());
    EXPECT_TRUE(window().menuBar()->isVisible());
    EXPECT_FALSE(action("&Full Screen").isChecked());
}

TEST_F(Window, ExplainsItself) {
    EXPECT_FALSE(window().windowIcon().pixmap(48).isNull());
    press(Qt::Key_F1);
    const auto* page = window().findChild<QTextBrowser*>();
    ASSERT_TRUE(page != nullptr && page->isVisible());
    EXPECT_TRUE(page->toPlainText().contains(store::displayPath(snapshotFolder())));
    for (const overlay::Layer layer : overlay::allLayers()) {
        EXPECT_TRUE(page->toPlainText().contains(overlay::layerTitle(layer)));
    }
    action("&About SudokuCam").trigger();
    EXPECT_TRUE(window().findChild<QMessageBox*>()->text().contains("SudokuCam"));
}

TEST_F(Window, ClosesOnCtrlQ) {
    press(Qt::CTRL | Qt::Key_Q);
    EXPECT_FALSE(window().isVisible());
}

int countEntries(const QWidget& menu) {
    int count = 0;
    for (const QAction* entry : menu.actions()) {
        count += entry->isSeparator() ? 0 : 1 + (entry->menu() != nullptr ? countEntries(*entry->menu()) : 0);
    }
    return count;
}

TEST_F(Window, HasFewEntriesInItsMenusAndFewControlsAtFirst) {
    const auto countControls = [&] {
        return std::ranges::count_if(window().findChildren<QWidget*>(), [](const QWidget* control) {
            return control->isVisible() && (control->inherits("QAbstractButton") ||
                                            control->inherits("QComboBox") || control->inherits("QSlider"));
        });
    };
    session().feed().openUsualCamera();
    ASSERT_TRUE(statusBecomes("No camera found"));
    EXPECT_EQ(countControls(), 7);
    plugInCamera();
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(countControls(), 5);
    EXPECT_LE(countEntries(*window().menuBar()), 80) << "with the menus' titles, and entries that are hidden";
    EXPECT_FALSE(labelText("statusFacts").contains("1280"));
}

TEST_F(Window, ShowsAWayOutAfterAnyStrayLetter) {
    session().feed().openFile(puzzleFile());
    ASSERT_TRUE(becomesSolved());
    const auto isPlain = [&] {
        return session().layers() == overlay::LayerSet::defaults() &&
               session().debugView() == session::DebugView();
    };
    for (int key = Qt::Key_A; key <= Qt::Key_Z; ++key) {
        press(key);
        EXPECT_TRUE(key != Qt::Key_H || isPlain());
        ASSERT_EQ(window().findChild<QWidget*>("normalViewButton")->isVisible(), !isPlain())
            << static_cast<char>(key);
        if (!isPlain()) {
            click("normalViewButton");
        }
        ASSERT_TRUE(isPlain());
    }
}

} // namespace
} // namespace sudokucam::window
