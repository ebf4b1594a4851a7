#include "wording/message.h"

#include <QCoreApplication>

namespace sudokucam::wording {

QString Message::text() const {
    //: A headline, and then whole sentences of advice.
    return advice.isEmpty() ? headline
                            : QCoreApplication::translate("Message", "%1. %2").arg(headline, advice);
}

} // namespace sudokucam::wording
