#include "progress_line.h"

#include "console.h"
#include "os/process.h"

#include <QFileInfo>

#include <iostream>
#include <utility>

namespace sudokucam::cli {
namespace {

constexpr int kQuietMs = 300;    // so that a quick scan does not flicker
constexpr int kLongestName = 20; // characters, perhaps double width; a line that wraps cannot be erased

} // namespace

ProgressLine::ProgressLine(int fileCount) : isTerminal_(os::isErrorOutputATerminal()), fileCount_(fileCount) {
    running_.start();
}

void ProgressLine::beginFile(const QString& path) {
    ++file_;
    name_ = QFileInfo(path).fileName().simplified();
    name_ = name_.size() > kLongestName ? name_.left(kLongestName - 3) + "..." : name_;
    showFrame(0, 1);
}

void ProgressLine::showFrame(int index, int count) {
    if (!isTerminal_ || running_.elapsed() < kQuietMs) {
        return;
    }
    QString line = fileCount_ > 1 ? QStringLiteral("[%1/%2] ").arg(file_).arg(fileCount_) + name_ : name_;
    if (count != 1) {
        line += index < count
                    ? Text::tr(": %1 of %2, %3%").arg(index + 1).arg(count).arg(100LL * index / count)
                    : QStringLiteral(": %1").arg(index + 1);
    }
    std::cout.flush();
    std::cerr << '\r' + line.toStdString() + "\x1b[K";
    isShown_ = true;
}

void ProgressLine::erase() {
    if (std::exchange(isShown_, false)) {
        std::cerr << "\r\x1b[K";
    }
}

} // namespace sudokucam::cli
