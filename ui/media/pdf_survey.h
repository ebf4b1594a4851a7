#pragma once

#include <string>

namespace sudokucam::media {

/// What a PDF's objects say, with no picture decoded.
struct PdfSurvey {
    bool needsPassword = false;
    bool isDamaged = false;
    /// In bytes, or 0. A PDF made for the web states it, and its first pages open without the rest.
    double statedLength = 0;
    // Of the picture with the most pixels.
    int largestWidth = 0;
    int largestHeight = 0;
};

PdfSurvey surveyPdf(const std::string& nativePath);

} // namespace sudokucam::media
