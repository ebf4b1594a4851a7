#include "window_fixture.h"

#include "window/toast.h"
#include "window/video_view.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <opencv2/core.hpp>

namespace sudokucam::window {

void Window::SetUp() {
    source::prepareCameras();
    restart();
}

void Window::restart() {
    if (program_) {
        window().close();
    }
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

fake_camera::FakeCamera& Window::plugInCamera(int index, const std::string& name) {
    const fake_camera::Model model{name, fake_camera::Formats::mjpegAndYuyv,
                                   [&page = scene()](int frame) { return page.frame(frame); }};
    return *cameras_.emplace_back(std::make_unique<fake_camera::FakeCamera>(devices_.node(index), model));
}

QImage Window::puzzlePicture() {
    const cv::Mat3b frame = scene().frame(0);
    return QImage(frame.data, frame.cols, frame.rows, static_cast<qsizetype>(frame.step),
                  QImage::Format_BGR888)
        .copy();
}

QString Window::puzzleFile(const QString& name) {
    EXPECT_TRUE(puzzlePicture().save(pathInHome(name)));
    return pathInHome(name);
}

void Window::press(const QKeySequence& keys) {
    QTest::keySequence(&window(), keys);
}

void Window::click(const char* buttonName) {
    auto* button = window().findChild<QPushButton*>(buttonName);
    ASSERT_TRUE(button->isVisible());
    // Through the window, so that the click goes to whatever is on top there.
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {},
                      button->mapTo(&window(), button->rect().center()));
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
    return view->grab(view->frameRect()).toImage();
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
    source::ScannedFramePtr last;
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
