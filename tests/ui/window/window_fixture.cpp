#include "window_fixture.h"

#include "window/advice_banner.h"
#include "window/toast.h"
#include "window/video_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>
#include <opencv2/core.hpp>

namespace sudokucam::window {

void Window::SetUp() {
    restart();
}

void Window::restart(const std::function<void()>& meanwhile) {
    if (program_) {
        window().close();
    }
    program_.reset();
    meanwhile();
    program_.emplace(settingsFile(), devices_.path(), snapshotFolder());
    window().show();
    activate();
}

void Window::activate() {
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
}

const synth::DemoScene& Window::scene() {
    return scene_ ? *scene_ : scene_.emplace();
}

fake_camera::FakeCamera& Window::plugInCamera(int index, const std::string& name, fake_camera::Film film) {
    if (!film) {
        film = [&page = scene()](int frame) { return page.frame(frame); };
    }
    const fake_camera::Model model{name, fake_camera::Formats::mjpegAndYuyv, film};
    return *cameras_.emplace_back(std::make_unique<fake_camera::FakeCamera>(devices_.node(index), model));
}

synth::Scene Window::plainScene() {
    synth::Scene plain;
    plain.clues = scene().puzzle().clues;
    plain.size = {1280, 720};
    plain.pose.centre = {420, 380};
    plain.pose.gridSize = 400;
    plain.pose.roll = 4;
    return plain;
}

void Window::openPicture(const cv::Mat3b& picture) {
    QApplication::clipboard()->setImage(toImage(picture));
    press(Qt::CTRL | Qt::Key_V);
    ASSERT_TRUE(framesArrive(0));
}

QImage Window::puzzlePicture() {
    return toImage(scene().frame(0));
}

QString Window::puzzleFile(const QString& name) {
    EXPECT_TRUE(puzzlePicture().save(pathInHome(name)));
    return pathInHome(name);
}

void Window::press(const QKeySequence& keys) {
    QTest::keySequence(&window(), keys);
}

void Window::click(const char* buttonName) {
    auto* button = window().findChild<QAbstractButton*>(buttonName);
    QApplication::processEvents(); // a button that has just appeared is not laid out yet
    ASSERT_TRUE(button->isVisible());
    // Through the window, so that the click goes to whatever is on top there.
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {},
                      button->mapTo(&window(), button->rect().center()));
}

void Window::exportAs(const QString& form, const QString& button) {
    press(Qt::CTRL | Qt::Key_E);
    const QWidget* dialog = QApplication::activeModalWidget();
    ASSERT_NE(dialog, nullptr);
    auto* list = dialog->findChild<QListWidget*>();
    list->setCurrentItem(list->findItems(form, Qt::MatchExactly).at(0));
    const QList<QAbstractButton*> buttons = dialog->findChildren<QAbstractButton*>();
    (*std::ranges::find(buttons, button, &QAbstractButton::text))->click();
    if (QApplication::activeModalWidget() == nullptr) {
        activate();
    }
}

void Window::chooseInDialog(const QString& path) {
    ASSERT_TRUE(
        test::eventually([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); }));
    auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    ASSERT_EQ(QApplication::activeModalWidget(), nullptr);
    activate();
}

QAction& Window::action(const QString& text) {
    for (QAction* candidate : window().findChildren<QAction*>()) {
        if (candidate->text() == text) {
            return *candidate;
        }
    }
    throw std::runtime_error("No menu has " + text.toStdString());
}

void Window::choose(const QStringList& path) {
    QMenuBar* bar = window().menuBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(&action(path.front())).center());
    for (const QString& text : path.mid(1)) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr) << text.toStdString();
        const QList<QAction*> entries = menu->actions();
        const auto entry = std::ranges::find(entries, text, &QAction::text);
        ASSERT_NE(entry, entries.end()) << text.toStdString();
        menu->setActiveAction(*entry); // which opens a submenu
        if ((*entry)->menu() == nullptr) {
            QTest::keyClick(menu, Qt::Key_Return);
        }
        ASSERT_TRUE(test::eventually([&] { return QApplication::activePopupWidget() != menu; }));
    }
    activate();
}

QWidget& Window::settingNamed(const QString& name) {
    if (window().findChild<menus::SettingsDialog*>() == nullptr) {
        action("Se&ttings…").trigger();
        window().findChild<menus::SettingsDialog*>()->close();
        activate();
    }
    for (QWidget* control : window().findChild<menus::SettingsDialog*>()->findChildren<QWidget*>()) {
        if (control->accessibleName() == name || (control->inherits("QAbstractButton") &&
                                                  control->property("text").toString().remove('&') == name)) {
            return *control;
        }
    }
    throw std::runtime_error("There is no setting " + name.toStdString());
}

void Window::chooseSetting(const QString& name, const QString& item) {
    auto& box = setting<QComboBox>(name);
    ASSERT_GE(box.findText(item), 0) << item.toStdString();
    box.setCurrentText(item);
    emit box.activated(box.currentIndex());
}

QString Window::chosenSetting(const QString& name) {
    return setting<QComboBox>(name).currentText();
}

QSize Window::pictureSize() {
    const auto shown = session().snapshot();
    return shown ? QSize(shown->scanned->frame.pixels.cols, shown->scanned->frame.pixels.rows) : QSize();
}

void Window::clickPicture(QPoint pixel) {
    QApplication::processEvents(); // a bar may have come or gone
    const auto* view = window().findChild<VideoView*>();
    const double scale =
        1.0 * view->frameRect().width() / session().snapshot().value().scanned->frame.pixels.cols;
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {},
                      view->mapTo(&window(), view->frameRect().topLeft() + pixel * scale));
}

QString Window::bannerText() {
    const auto* banner = window().findChild<AdviceBanner*>();
    return banner->isVisible() ? banner->accessibleName() : QString();
}

QImage Window::copySnapshot() {
    QApplication::clipboard()->clear();
    press(Qt::CTRL | Qt::Key_C);
    EXPECT_TRUE(test::eventually([] { return !QApplication::clipboard()->image().isNull(); }));
    return QApplication::clipboard()->image();
}

QString Window::labelText(const char* name) {
    const auto* label = window().findChild<QLabel*>(name);
    return label->isVisible() ? label->text() : QString();
}

QString Window::toastText() {
    const auto* toast = window().findChild<Toast*>();
    return toast->isVisible() ? toast->accessibleName() : QString();
}

QImage Window::screen() {
    auto* view = window().findChild<VideoView*>();
    EXPECT_TRUE(test::eventually([&] { return !view->isFlashing(); }));
    return view->grab(view->frameRect() & view->rect()).toImage();
}

bool Window::statusBecomes(const QString& start) {
    const bool became = test::eventually([&] { return labelText("statusWords").startsWith(start); });
    EXPECT_TRUE(became) << "The status is: " << labelText("statusWords").toStdString();
    return became;
}

bool Window::becomesSolved() {
    return test::eventually([this] {
               const auto shown = session().snapshot();
               return shown && !shown->scanned->result.puzzles.empty() &&
                      shown->scanned->result.puzzles.front().solution == scene().puzzle().solution;
           }) &&
           statusBecomes("Solved");
}

bool Window::framesArrive(int count) {
    pipeline::ScannedFramePtr last;
    return test::eventually([&] {
        const auto shown = session().snapshot();
        return shown && std::exchange(last, shown->scanned) != shown->scanned && --count < 0;
    });
}

void Window::pauseAndSettle() {
    press(Qt::Key_Space);
    ASSERT_TRUE(session().isPaused());
    for (const auto& camera : cameras_) {
        ASSERT_TRUE(test::eventually([&] { return !camera->isStreaming(); }));
    }
}

QImage toImage(const cv::Mat3b& picture) {
    return QImage(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
                  QImage::Format_BGR888)
        .copy();
}

int countChangedPixels(const QImage& a, const QImage& b) {
    EXPECT_EQ(a.size(), b.size());
    const auto asMat = [](const QImage& image) {
        QImage colours = image.convertToFormat(QImage::Format_RGB888);
        return cv::Mat3b(colours.height(), colours.width(), reinterpret_cast<cv::Vec3b*>(colours.bits()),
                         colours.bytesPerLine())
            .clone();
    };
    cv::Mat3b difference;
    cv::absdiff(asMat(a), asMat(b), difference);
    cv::Mat1b largest;
    cv::reduce(difference.reshape(1, static_cast<int>(difference.total())), largest, 1, cv::REDUCE_MAX);
    return cv::countNonZero(largest > 24);
}

} // namespace sudokucam::window
