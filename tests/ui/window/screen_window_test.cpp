#include "window_fixture.h"

#include <QApplication>
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVirtualObject>
#include <QLabel>
#include <QProcess>

#include <atomic>
#include <deque>
#include <mutex>

namespace sudokucam::window {
namespace {

/// A session bus of the test's own, with a desktop portal that answers as it is told to.
class MockPortal : public QDBusVirtualObject {
public:
    MockPortal() {
        daemon_.start("dbus-daemon", {"--nofork", "--print-address", "--config-file=" SUDOKUCAM_BUS_CONFIG,
                                      "--address=" + address_});
        EXPECT_TRUE(daemon_.waitForReadyRead());
        qputenv("XDG_SESSION_TYPE", "wayland");
    }
    ~MockPortal() override {
        qunsetenv("XDG_SESSION_TYPE");
        daemon_.terminate();
        daemon_.waitForFinished();
    }
    MockPortal(const MockPortal&) = delete;
    MockPortal& operator=(const MockPortal&) = delete;

    void start() {
        QDBusConnection bus = QDBusConnection::connectToBus(address_, "portal");
        EXPECT_TRUE(bus.registerVirtualObject("/org/freedesktop/portal/desktop", this));
        EXPECT_TRUE(bus.registerService("org.freedesktop.portal.Desktop"));
    }

    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
        const std::lock_guard lock(mutex_);
        const QString token =
            qdbus_cast<QVariantMap>(call.arguments().value(1)).value("handle_token").toString();
        const QString request =
            call.path() + "/request/" + call.service().mid(1).replace('.', '_') + '/' + token;
        if (call.member() != "Screenshot") {
            return false;
        }
        // Send the Response signal before the method's reply, as a real portal may.
        QDBusMessage signal = QDBusMessage::createTargetedSignal(
            call.service(), request, "org.freedesktop.portal.Request", "Response");
        if (!answers_.empty()) {
            const auto& [response, file] = answers_.front();
            bus.send(signal << response << QVariantMap{{"uri", QUrl::fromLocalFile(file).toString()}});
            answers_.pop_front();
        }
        ++calls_;
        return bus.send(call.createReply(QDBusObjectPath(request)));
    }

    [[nodiscard]] int calls() const { return calls_; }

    /// Queues the answer to one request. With none queued, the portal does not respond.
    void answerWith(uint response, const QString& file = {}) {
        const std::lock_guard lock(mutex_);
        answers_.emplace_back(response, file);
    }

private:
    std::mutex mutex_; ///< Messages come on the bus's thread.
    std::deque<std::pair<uint, QString>> answers_;
    std::atomic<int> calls_ = 0;
    QString address_ = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    QProcess daemon_;
};

TEST_F(Window, ScansWhatLiesBehindItOnTheScreen) {
    QLabel browser;
    browser.setPixmap(QPixmap::fromImage(puzzlePicture().scaledToWidth(780, Qt::SmoothTransformation)));
    browser.show();
    activate();
    action("Scan the Sc&reen").trigger();
    EXPECT_FALSE(window().isVisible());
    ASSERT_TRUE(becomesSolved());
    EXPECT_TRUE(window().isVisible());
    EXPECT_EQ(window().windowTitle(), "The screen – SudokuCam");
}

TEST_F(Window, AsksThePortalWhileItIsInViewAndSaysWhenThatFails) {
    MockPortal portal;
    const auto failsWith = [&](const char* message) {
        window().scanScreen();
        return test::eventually([&] {
            EXPECT_TRUE(window().isVisible());
            return toastText().startsWith(message);
        });
    };
    activate();
    EXPECT_TRUE(failsWith("This desktop has no portal"));
    portal.start();
    portal.answerWith(2);
    EXPECT_TRUE(failsWith("A picture of the screen was not allowed"));
    EXPECT_EQ(labelText("noticeHeadline"), "No camera is on");
}

TEST_F(Window, OnceAllowedTakesThePictureWithoutItself) {
    MockPortal portal;
    portal.start();
    const QString withoutWindow = puzzleFile("a shot.png");
    const QString withWindow = withoutWindow + ".png";
    ASSERT_TRUE(puzzlePicture().copy(0, 0, 9, 9).save(withWindow));
    portal.answerWith(0, withWindow);
    portal.answerWith(0, withoutWindow);
    activate();
    window().scanScreen();
    ASSERT_TRUE(test::eventually([&] { return !window().isVisible(); }));
    EXPECT_EQ(portal.calls(), 1);
    EXPECT_TRUE(becomesSolved());
    EXPECT_TRUE(window().isVisible());
    EXPECT_FALSE(QFile::exists(withWindow) || QFile::exists(withoutWindow));
}

TEST_F(Window, KeepsTheFirstPictureIfTheDesktopRefusesAHiddenWindow) {
    MockPortal portal;
    portal.start();
    portal.answerWith(0, puzzleFile("a shot.png"));
    portal.answerWith(2);
    activate();
    window().scanScreen();
    EXPECT_TRUE(becomesSolved());
    EXPECT_EQ(toastText(), "");
}

} // namespace

} // namespace sudokucam::window
