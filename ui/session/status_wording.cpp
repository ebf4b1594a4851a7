#include "session/status_wording.h"

#include "wording/attempt_wording.h"
#include "wording/scan_wording.h"

#include <QCoreApplication>

namespace sudokucam::session {
namespace {

using wording::Tone;

struct StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusWording)
};

void addAdvice(wording::Message& message, const QString& advice) {
    message.advice = (message.advice + ' ' + advice).trimmed();
}

wording::Message describeAttempt(const verdict::Tally& tally, const wording::Message& ofPuzzle) {
    wording::Message message = wording::describeTally(tally);
    if (tally.unreadable > 0) {
        addAdvice(message, StatusText::tr("Click a ? and type what you wrote."));
    }
    addAdvice(message, ofPuzzle.advice);
    return message;
}

} // namespace

wording::Message describeFrame(const pipeline::ScannedFrame& scanned, capture::SourceKind kind,
                               const Settings& settings, const std::optional<verdict::Tally>& tally) {
    if (!scanned.error.isEmpty()) {
        return {Tone::error, StatusText::tr("This picture could not be scanned"),
                scanned.error.left(1).toUpper() + scanned.error.mid(1) + '.'};
    }
    wording::Message message = wording::describeScan(scanned.result, kind);
    const bool isSolved = message.tone == Tone::success;
    const bool isOfEntries =
        isSolved && game::showsMistakes(settings.reveal) && tally && tally->check != verdict::Check::none;
    if (isOfEntries) {
        message = describeAttempt(*tally, message);
    }
    // A setting may have been changed weeks ago.
    if (isSolved && !settings.layers.has(overlay::Layer::solution)) {
        addAdvice(message, isOfEntries ? StatusText::tr("To see marks on the page, turn on View > Solution.")
                                       : StatusText::tr("To see the answer, turn on View > Solution."));
    } else if (isSolved && !isOfEntries && settings.reveal != game::Reveal::everything) {
        addAdvice(message, StatusText::tr("To see the whole answer, choose Board > Reveal > Everything."));
    } else if (!isSolved && message.tone == Tone::warning &&
               settings.recognition != scan::Options{.track = settings.recognition.track}) {
        addAdvice(message, StatusText::tr("The Recognition menu is not on Auto."));
    }
    return message;
}

} // namespace sudokucam::session
