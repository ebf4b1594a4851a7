#include "window_fixture.h"

#include <QApplication>
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVirtualObject>
#include <QLabel>
#include <QProcess>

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
        // The response comes first, as it may.
        QDBusMessage signal = QDBusMessage::createTargetedSignal(
            call.service(), request, "org.freedesktop.portal.Request", "Response");
        bus.send(signal << response_ << QVariantMap{{"uri", QUrl::fromLocalFile(file_).toString()}});
        return call.member() == "Screenshot" && bus.send(call.createReply(QDBusObjectPath(request)));
    }

    void answerWith(uint response, const QString& file = {}) {
        const std::lock_guard lock(mutex_);
        response_ = response;
        file_ = file;
    }

private:
    std::mutex mutex_; ///< Messages come on the bus's thread.
    uint response_ = 0;
    QString file_;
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

TEST_F(Window, AsksThePortalUnderWaylandAndSaysWhenThatFails) {
    MockPortal portal;
    const auto scanScreen = [&] {
        window().scanScreen();
        return test::eventually([&] { return window().isVisible(); });
    };
    ASSERT_TRUE(scanScreen());
    EXPECT_TRUE(toastText().startsWith("This desktop has no portal"));

    portal.start();
    portal.answerWith(1);
    ASSERT_TRUE(scanScreen());
    EXPECT_TRUE(toastText().startsWith("A picture of the screen was not allowed"));
    EXPECT_EQ(labelText("noticeHeadline"), "No camera is on");

    const QString shot = puzzleFile("a shot.png");
    portal.answerWith(0, shot);
    ASSERT_TRUE(scanScreen());
    EXPECT_TRUE(becomesSolved());
    EXPECT_EQ(toastText(), "");
    EXPECT_FALSE(QFile::exists(shot));
}

} // namespace
} // namespace sudokucam::window
