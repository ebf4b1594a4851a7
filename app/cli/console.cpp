#include "console.h"

#include "wording/place_wording.h"

#include <iostream>

namespace sudokucam::cli {

void printMessage(const QString& message) {
    std::cout.flush();
    std::cerr << "sudokucam-cli: " << message.toStdString() << '\n';
}

QString describeClash(const puzzle::Clash& clash, const puzzle::Board& clues, const puzzle::Layout& layout) {
    return Text::tr("the %1 in %2 clashes with the one in %3")
        .arg(QChar(layout.symbolOf(clues[clash.first])))
        .arg(wording::placeName(clash.first), wording::placeName(clash.second));
}

} // namespace sudokucam::cli
