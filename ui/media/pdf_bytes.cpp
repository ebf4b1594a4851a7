#include "media/pdf_bytes.h"

#include <algorithm>
#include <charconv>
#include <climits>

namespace sudokucam::media {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view afterPdfSpace(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// The number that follows `key` in a dictionary. 0 if there is none, or it only refers to another object.
qint64 pdfNumber(std::string_view dictionary, std::string_view key) {
    for (std::size_t at = dictionary.find(key); at != kNowhere; at = dictionary.find(key, at + 1)) {
        const std::string_view value = afterPdfSpace(dictionary.substr(at + key.size()));
        qint64 number = 0;
        const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
        const std::string_view rest = afterPdfSpace(value.substr(end - value.data()));
        if (error == std::errc() && (rest.starts_with('/') || rest.starts_with('>'))) {
            return number;
        }
    }
    return 0;
}

/// From the start of the object to its data or its end. A picture's dictionary is never compressed.
std::string_view pdfDictionaryAround(std::string_view bytes, std::size_t at) {
    constexpr std::size_t kReach = 4096; // bytes either side; a palette may lie between two entries
    const std::size_t earliest = at - std::min(at, kReach);
    const std::size_t opening = bytes.substr(earliest, at - earliest).rfind("obj");
    const std::size_t start = earliest + (opening == kNowhere ? 0 : opening);
    const std::string_view after = bytes.substr(at, kReach);
    const std::size_t end = at + std::min({after.size(), after.find("stream"), after.find("endobj")});
    return bytes.substr(start, end - start);
}

} // namespace

QSize largestPictureInPdf(std::string_view bytes) {
    constexpr std::string_view kWidth = "/Width";
    const auto area = [](QSize size) { return qint64{size.width()} * size.height(); };
    QSize largest(0, 0);
    for (std::size_t at = bytes.find(kWidth); at != kNowhere; at = bytes.find(kWidth, at + 1)) {
        const std::string_view dictionary = pdfDictionaryAround(bytes, at);
        const auto side = [&](std::string_view key) {
            return static_cast<int>(std::clamp<qint64>(pdfNumber(dictionary, key), 0, INT_MAX));
        };
        const QSize size(side(kWidth), side("/Height"));
        largest = area(size) > area(largest) ? size : largest;
    }
    return largest;
}

qint64 statedLengthOfPdf(std::string_view bytes) {
    constexpr std::size_t kHeadBytes = 1024;
    const std::string_view head = bytes.substr(0, kHeadBytes);
    return head.find("/Linearized") == kNowhere ? 0 : pdfNumber(head, "/L");
}

} // namespace sudokucam::media
