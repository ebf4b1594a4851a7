#pragma once

#include <QElapsedTimer>
#include <QString>

namespace sudokucam::cli {

/// A line on standard error that says how far a long scan has come. It shows only on a terminal.
class ProgressLine {
public:
    explicit ProgressLine(int fileCount);
    ~ProgressLine() { erase(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void beginFile(const QString& path);
    /// `count` is 0 if it is not known.
    void showFrame(int index, int count);
    /// Call it before anything else is printed.
    void erase();

private:
    bool isTerminal_;
    int fileCount_;
    int file_ = 0;
    QString name_;
    QElapsedTimer running_;
    bool isShown_ = false;
};

} // namespace sudokucam::cli
