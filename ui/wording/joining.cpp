#include "wording/joining.h"

#include <QCoreApplication>

#include <numeric>

namespace sudokucam::wording {
namespace {

struct JoiningText {
    Q_DECLARE_TR_FUNCTIONS(JoiningText)
};

QString joinWith(const QString& pair, QStringList parts) {
    parts.removeAll(QString());
    return std::accumulate(parts.begin(), parts.end(), QString(),
                           [&](const QString& joined, const QString& part) {
                               return joined.isEmpty() ? part : pair.arg(joined, part);
                           });
}

} // namespace

QString joinSentences(QStringList sentences) {
    //: Two whole sentences, one after the other.
    return joinWith(JoiningText::tr("%1 %2"), std::move(sentences));
}

QString joinWithCommas(QStringList items) {
    //: Two items of a list.
    return joinWith(JoiningText::tr("%1, %2"), std::move(items));
}

} // namespace sudokucam::wording
