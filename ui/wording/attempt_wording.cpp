#include "wording/attempt_wording.h"

#include "verdict/cell_reading.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

struct AttemptText {
    Q_DECLARE_TR_FUNCTIONS(AttemptText)
};

QString counted(int count, const QString& one, const QString& several) {
    return count == 1 ? one : several.arg(count);
}

QString describeGaps(const puzzle::Tally& tally) {
    QStringList gaps;
    if (tally.unreadable > 0) {
        gaps << counted(tally.unreadable, AttemptText::tr("1 entry could not be read."),
                        AttemptText::tr("%1 entries could not be read."));
    }
    if (tally.unseen > 0) {
        gaps << counted(tally.unseen, AttemptText::tr("1 cell is hidden."),
                        AttemptText::tr("%1 cells are hidden."));
    }
    return gaps.join(' ');
}

} // namespace

Message describeTally(const puzzle::Tally& tally) {
    if (tally.isFinished()) {
        return {Tone::success, AttemptText::tr("Finished, and all correct"), {}};
    }
    switch (tally.check()) {
    case puzzle::Check::mistakes:
        return {Tone::warning,
                counted(tally.wrong, AttemptText::tr("1 mistake"), AttemptText::tr("%1 mistakes")),
                describeGaps(tally)};
    case puzzle::Check::correct:
        return {Tone::success,
                counted(tally.entries, AttemptText::tr("The first entry is right"),
                        AttemptText::tr("All %1 right so far")),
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
