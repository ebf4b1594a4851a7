#include "session/status_wording.h"

#include "wording/attempt_wording.h"
#include "wording/joining.h"
#include "wording/scan_wording.h"

#include <QCoreApplication>

namespace sudokucam::session {
namespace {

using wording::Tone;

struct StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusText)
};

void addAdvice(wording::Message& message, const QString& advice) {
    message.advice = wording::joinSentences({message.advice, advice});
}

wording::Message describeAttempt(const puzzle::Tally& tally, const wording::Message& ofPuzzle) {
    wording::Message message = wording::describeTally(tally);
    if (tally.unreadable > 0) {
        addAdvice(message, StatusText::tr("Click a ? and type what you wrote."));
    }
    addAdvice(message, ofPuzzle.advice);
    return message;
}

} // namespace

wording::Message describeFrame(const pipeline::ScannedFrame& scanned, capture::SourceKind kind,
                               const Settings& settings, const game::BoardState* boardState) {
    if (!scanned.error.isEmpty()) {
        return {Tone::error, StatusText::tr("This picture could not be scanned"),
                StatusText::tr("%1.", "ends a sentence")
                    .arg(scanned.error.left(1).toUpper() + scanned.error.mid(1))};
    }
    wording::Message message = wording::describeScan(scanned.result, kind);
    const bool isSolved = message.tone == Tone::success;
    if (isSolved) {
        const bool isGraded = boardState != nullptr && boardState->position;
        puzzle::Tally tally =
            isGraded ? boardState->tally : verdict::tallyOf(scanned.result.puzzles.front().cells);
        tally.wrong += isGraded ? boardState->mistakesOnlyOnPaper : 0;
        const game::Mode mode = isGraded ? boardState->mode : settings.mode;
        if (tally.isFinished() || (tally.entries > 0 && mode != game::Mode::hint)) {
            message = describeAttempt(tally, message);
        } else if (mode != game::Mode::solve) {
            message.headline = StatusText::tr("Puzzle read");
            addAdvice(
                message,
                mode == game::Mode::check
                    ? StatusText::tr("Write on the page to have it checked, or press Solve for the answer.")
                    : QString());
        }
    }
    // Point out settings that get in the way, as the user may have changed them weeks ago.
    if (isSolved && !settings.layers.has(overlay::Layer::solution)) {
        addAdvice(message, StatusText::tr("The Solution layer is off. Normal View brings it back."));
    } else if (!isSolved && message.tone == Tone::warning &&
               settings.recognition != scan::Options{.track = settings.recognition.track}) {
        addAdvice(message, StatusText::tr("Some choices are not on Auto under File > Settings > Advanced."));
    }
    return message;
}

} // namespace sudokucam::session
