#include "formats/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace sudokucam::formats {

std::string jsonString(std::string_view text) {
    const QJsonArray array{QString::fromUtf8(text.data(), std::ssize(text))};
    return QJsonDocument(array).toJson(QJsonDocument::Compact).mid(1).chopped(1).toStdString();
}

std::string jsonNumber(double number) {
    constexpr int kDecimals = 2;
    return std::isfinite(number) ? QByteArray::number(number, 'f', kDecimals).toStdString() : "null";
}

std::string jsonObject(const JsonFields& fields) {
    const auto format = [](const auto& field) { return jsonString(field.first) + ": " + field.second; };
    return '{' + joinedByCommas(fields, format) + '}';
}

} // namespace sudokucam::formats
