#include "loopback/cameras.h"
#include "store/file_access.h"
#include "window/video_view.h"
#include "window_fixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QTest>
#include <opencv2/core.hpp>

#include <linux/videodev2.h>

namespace sudokucam::window {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

TEST_F(Window, ASettingFromFormat1ThatNamesAnInfraredNodeGivesTheColourCamera) {
    const fake_camera::FakeCamera infrared(devices().node(2), {"Desk", fake_camera::Formats::smallGrey, {}});
    plugInCamera(4, "Desk");
    restart([&] {
        store::writeWholeFile(settingsFile(), contentsOf(SUDOKUCAM_FORMATS "/settings-1.json")
                                                  .replace("/dev/video2", devices().camera(2).toUtf8()));
    });
    session().feed().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_TRUE(pictureSize() == QSize(1920, 1080));
    EXPECT_EQ(toastText(), "");
    EXPECT_EQ(infrared.framesServed(), 0);

    ASSERT_TRUE(test::eventually([&] { return session().feed().cameras().size() == 2; }));
    choose({"&Camera", "Desk (infrared)"});
    ASSERT_TRUE(framesArrive(1));
    restart();
    session().feed().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_TRUE(pictureSize() == QSize(340, 340));
    restart();
}

TEST_F(Window, DoesNotRememberACameraThatOnlyStoodIn) {
    plugInCamera(0, "Built in");
    fake_camera::FakeCamera& desk = plugInCamera(2, "Desk");
    session().feed().openCamera({devices().camera(2), "Desk"});
    for (const bool isPlugged : {false, true}) {
        ASSERT_TRUE(framesArrive(1));
        restart();
        isPlugged ? desk.plugIn() : desk.unplug();
        session().feed().openUsualCamera();
    }
    ASSERT_TRUE(framesArrive(1));
    EXPECT_EQ(session().feed().state().title, "Desk");
}

TEST_F(Window, ListsAVirtualCameraThatStartsLater) {
    fake_camera::FakeCamera& virtualCamera = plugInCamera(0, "Virtual");
    virtualCamera.setFault(fake_camera::Fault::noWriter);
    plugInCamera(2, "Desk");
    restart();
    ASSERT_TRUE(test::eventually([&] { return session().feed().cameras().size() == 1; }));
    virtualCamera.setFault(fake_camera::Fault::none);
    action("&Camera").menu()->popup({});
    EXPECT_TRUE(test::eventually([&] { return session().feed().cameras().size() == 2; }));
}

TEST_F(Window, OffersFocusWhereThereIsOneAndPutsItBackOnClosing) {
    const fake_camera::FakeCamera camera(devices().node(0), {.film = {}, .hasControls = true});
    const std::map<unsigned, int> found = camera.controls();
    auto& focus = setting<QSlider>("Focus");
    const auto* automatic = focus.parent()->findChild<QCheckBox*>();
    EXPECT_FALSE(focus.isEnabled());
    session().feed().openUsualCamera();
    ASSERT_TRUE(framesArrive(1));
    EXPECT_TRUE(focus.isEnabled() && setting<QSlider>("Exposure").isEnabled());
    EXPECT_TRUE(automatic->isChecked());
    QTest::keyClick(&focus, Qt::Key_End);
    EXPECT_TRUE(test::eventually([&] { return !automatic->isChecked(); }));
    EXPECT_EQ(camera.controls()[V4L2_CID_FOCUS_ABSOLUTE], 250);
    restart();
    EXPECT_TRUE(test::eventually([&] { return camera.controls() == found; }));
}

TEST_F(Window, PlaysAPhoneThatLiesSidewaysAndRemembersAllButItsPassword) {
    cv::Mat3b sideways;
    cv::rotate(scene().frame(0), sideways, cv::ROTATE_90_COUNTERCLOCKWISE);
    const loopback::Server phone(
        loopback::mjpegCamera([jpeg = loopback::toJpeg(sideways)](int) { return jpeg; }, "me:hush"));
    const auto connectThroughDialog = [&](const QString& address) {
        ASSERT_TRUE(test::eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        QWidget* dialog = QApplication::activeModalWidget();
        dialog->findChild<QLineEdit*>("user")->setText("me");
        QTest::keyClicks(dialog->findChild<QLineEdit*>("address"), address);
        dialog->findChild<QLineEdit*>("password")->setText("hush");
        QTest::keyClick(dialog, Qt::Key_Return);
        activate();
    };
    action("&Network Camera…").trigger();
    connectThroughDialog(phone.address("%1/video"));
    ASSERT_TRUE(becomesSolved());
    EXPECT_EQ(window().windowTitle(), phone.address("%1 – SudokuCam"));
    choose({"&View", "&Rotate"});
    ASSERT_TRUE(test::eventually([&] { return pictureSize() == QSize(1280, 720); }));
    EXPECT_LT(
        countChangedPixels(toImage(session().snapshot().value().scanned->frame.pixels), puzzlePicture()),
        5000);

    restart();
    EXPECT_FALSE(contentsOf(settingsFile()).contains("hush"));
    session().feed().openUsualCamera();
    ASSERT_TRUE(test::eventually([&] { return session().feed().isIdleWithoutCamera(); }));
    EXPECT_TRUE(toastText().startsWith(phone.address("The password for %1 is wrong or missing")));
    connectThroughDialog({});
    ASSERT_TRUE(becomesSolved());
    EXPECT_TRUE(pictureSize() == QSize(1280, 720));
}

TEST_F(Window, FetchesNoPastedLinkUntilItIsConfirmed) {
    const loopback::Server phone(
        loopback::mjpegCamera([jpeg = loopback::toJpeg(scene().frame(0))](int) { return jpeg; }));
    QApplication::clipboard()->setText(phone.address("http://%1/?bd=") + QString(81, '0'));
    press(Qt::CTRL | Qt::Key_V);
    ASSERT_TRUE(test::eventually([&] { return !session().feed().isOpening(); }));
    EXPECT_EQ(session().feed().state().title, "");
    QApplication::clipboard()->setText(phone.address() + '\n');
    press(Qt::CTRL | Qt::Key_V);
    ASSERT_TRUE(test::eventually([] { return QApplication::activeModalWidget() != nullptr; }));
    EXPECT_EQ(session().feed().state().title, "");
    EXPECT_EQ(phone.connections(), 0);
    QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
    EXPECT_TRUE(becomesSolved());
    EXPECT_EQ(phone.connections(), 1);
}

TEST_F(Window, AsksForThePartOfAnAddressThatItMayNotStore) {
    const loopback::Server phone(
        loopback::mjpegCamera([jpeg = loopback::toJpeg(scene().frame(0))](int) { return jpeg; }));
    session().feed().openAddress(
        capture::NetworkAddress::parse(phone.address("http://%1/video?p=hush")).value());
    ASSERT_TRUE(becomesSolved());
    restart();
    EXPECT_FALSE(contentsOf(settingsFile()).contains("hush"));
    session().feed().openUsualCamera();
    ASSERT_TRUE(test::eventually([] { return QApplication::activeModalWidget() != nullptr; }));
    EXPECT_EQ(phone.connections(), 1);
    auto* address = QApplication::activeModalWidget()->findChild<QLineEdit*>("address");
    QTest::keyClicks(address, "?p=hush");
    EXPECT_EQ(address->text(), phone.address("http://%1/video?p=hush"));
    QTest::keyClick(address, Qt::Key_Return);
    EXPECT_TRUE(becomesSolved());
}

TEST_F(Window, RotatesAPictureForAsLongAsItIsOpen) {
    openPicture(scene().frame(0));
    press(Qt::CTRL | Qt::Key_R);
    ASSERT_TRUE(test::eventually([&] { return pictureSize() == QSize(720, 1280); }));
    EXPECT_TRUE(becomesSolved());
    openPicture(scene().frame(0));
    EXPECT_EQ(pictureSize(), QSize(1280, 720));
}

TEST_F(Window, ShowsAStillPictureUprightAndZoomedButSavesAllOfIt) {
    for (const cv::RotateFlags turn :
         {cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180, cv::ROTATE_90_COUNTERCLOCKWISE}) {
        cv::Mat3b turned;
        cv::rotate(synth::photograph(plainScene()), turned, turn);
        openPicture(turned);
        ASSERT_TRUE(becomesSolved());
        const auto* view = window().findChild<VideoView*>();
        const QPolygonF outline =
            view->outlineOf(session().snapshot().value().scanned->result.puzzles.at(0).mesh.corners());
        EXPECT_TRUE(outline[0].x() < outline[1].x() && outline[0].y() < outline[3].y());
        EXPECT_TRUE(QRectF(view->rect()).contains(outline.boundingRect()));
        EXPECT_GT(outline.boundingRect().height(), 0.8 * view->height());
        EXPECT_EQ(copySnapshot().size(), QSize(1280, 720));
    }
}

} // namespace
} // namespace sudokucam::window
