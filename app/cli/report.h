#pragma once

#include "scan/result.h"

#include <QString>

#include <memory>

namespace sudokucam::cli {

/// What the frames of a file are.
enum class Frames { picture, pages, video };

/// Prints what is found in one file.
class Report {
public:
    virtual ~Report() = default;

    virtual void addFrame(int index, const scan::Result& result, Frames frames) = 0;

    /// `message` has gone to standard error already.
    virtual void addError(const QString& message) = 0;

    virtual void finish() = 0;
};

/// For programs: a line for each frame.
std::unique_ptr<Report> makeJsonReport(const QString& source);

/// For people: each puzzle once.
std::unique_ptr<Report> makeTextReport(const QString& source);

} // namespace sudokucam::cli
