#include "wording/attempt_wording.h"

#include "verdict/cell_reading.h"
#include "wording/joining.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

struct AttemptText {
    Q_DECLARE_TR_FUNCTIONS(AttemptText)
};

QString describeGaps(const puzzle::Tally& tally) {
    QStringList gaps;
    if (tally.unreadable > 0) {
        gaps << (tally.unreadable == 1
                     ? AttemptText::tr("1 entry could not be read.")
                     : AttemptText::tr("%n entries could not be read.", nullptr, tally.unreadable));
    }
    if (tally.unseen > 0) {
        gaps << (tally.unseen == 1 ? AttemptText::tr("1 cell is hidden.")
                                   : AttemptText::tr("%n cells are hidden.", nullptr, tally.unseen));
    }
    return joinSentences(gaps);
}

} // namespace

Message describeTally(const puzzle::Tally& tally) {
    if (tally.isFinished()) {
        return {Tone::success, AttemptText::tr("Finished, and all correct"), {}};
    }
    switch (tally.check()) {
    case puzzle::Check::mistakes:
        return {Tone::warning,
                (tally.wrong == 1 ? AttemptText::tr("1 mistake")
                                  : AttemptText::tr("%n mistakes", nullptr, tally.wrong)),
                describeGaps(tally)};
    case puzzle::Check::correct:
        return {Tone::success,
                (tally.entries == 1 ? AttemptText::tr("The first entry is right")
                                    : AttemptText::tr("All %n right so far", nullptr, tally.entries)),
                {}};
    case puzzle::Check::unsure:
        return {Tone::neutral,
                AttemptText::tr("%1 of %2 seen to be right")
                    .arg(tally.entries - tally.unreadable)
                    .arg(tally.entries),
                describeGaps(tally)};
    case puzzle::Check::none:
        break;
    }
    return {Tone::neutral, AttemptText::tr("Not checked, as there is no solution to check them by"), {}};
}

} // namespace sudokucam::wording
