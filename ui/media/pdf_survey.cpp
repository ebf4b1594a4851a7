// Compiled as C++17: Clang cannot read the headers of qpdf 11.3 as C++20.

#include "media/pdf_survey.h"

#include <qpdf/QPDF.hh>

#include <algorithm>
#include <climits>

namespace sudokucam::media {
namespace {

/// 0 if there is none.
double pdfNumber(QPDFObjectHandle& dictionary, const std::string& key) {
    QPDFObjectHandle value = dictionary.getKey(key);
    return value.isNumber() ? value.getNumericValue() : 0;
}

void noteObject(QPDFObjectHandle& object, PdfSurvey& survey) {
    if (object.isStream()) {
        QPDFObjectHandle entries = object.getDict();
        const double width = std::clamp<double>(pdfNumber(entries, "/Width"), 0, INT_MAX);
        const double height = std::clamp<double>(pdfNumber(entries, "/Height"), 0, INT_MAX);
        if (width * height > static_cast<double>(survey.largestWidth) * survey.largestHeight) {
            survey.largestWidth = static_cast<int>(width);
            survey.largestHeight = static_cast<int>(height);
        }
    } else if (object.isDictionary() && object.hasKey("/Linearized")) {
        survey.statedLength = std::max(survey.statedLength, pdfNumber(object, "/L"));
    }
}

} // namespace

PdfSurvey surveyPdf(const std::string& nativePath) {
    PdfSurvey survey;
    QPDF pdf;
    try {
        pdf.setSuppressWarnings(true);
        pdf.processFile(nativePath.c_str());
    } catch (const std::runtime_error& error) {
        // Qt's reader mends indexes that qpdf gives up on, and by then qpdf has searched the file for its
        // objects.
        const auto* fault = dynamic_cast<const QPDFExc*>(&error);
        survey.needsPassword = fault != nullptr && fault->getErrorCode() == qpdf_e_password;
    }
    try {
        for (QPDFObjectHandle& object : pdf.getAllObjects()) {
            noteObject(object, survey);
        }
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        survey.isDamaged = true;
    }
    return survey;
}

} // namespace sudokucam::media
