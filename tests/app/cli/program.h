#pragma once

#include "media/media_file.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace sudokucam::cli {

struct Outcome {
    int status = -1;
    std::string output;
    std::string messages;
};

/// Runs the real sudokucam-cli in a folder of its own, with no display.
class Program : public testing::Test {
protected:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    void write(const QString& name, const std::string& content) const {
        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(content));
    }

    [[nodiscard]] cv::Mat3b firstFrameOf(const QString& name) const {
        return media::openMediaFile(path(name))->nextFrame().value();
    }

    void start(QProcess& process, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.remove("XDG_RUNTIME_DIR");
        environment.insert("QT_QPA_PLATFORM", "xcb");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(SUDOKUCAM_CLI, arguments);
    }

    [[nodiscard]] Outcome run(const QStringList& arguments, const std::string& input = {}) const {
        QProcess process;
        start(process, arguments);
        process.write(QByteArray::fromStdString(input));
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

private:
    QTemporaryDir folder_;
};

} // namespace sudokucam::cli
