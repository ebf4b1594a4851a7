#include "session/status_wording.h"

#include "wording/scan_wording.h"

#include <QCoreApplication>

namespace sudokucam::session {
namespace {

using wording::Tone;

struct StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusWording)
};

} // namespace

wording::Message describeFrame(const pipeline::ScannedFrame& scanned, capture::SourceKind kind,
                               const Settings& settings) {
    if (!scanned.error.isEmpty()) {
        return {Tone::error, StatusText::tr("This picture could not be scanned"),
                scanned.error.left(1).toUpper() + scanned.error.mid(1) + '.'};
    }
    wording::Message message = wording::describeScan(scanned.result, kind);
    // A setting may have been changed weeks ago.
    if (message.tone == Tone::success && !settings.layers.has(overlay::Layer::solution)) {
        message.advice = StatusText::tr("To see the answer, turn on View > Solution.");
    } else if (message.tone == Tone::success && settings.reveal != game::Reveal::everything) {
        message.advice = StatusText::tr("To see the whole answer, choose Board > Reveal > Everything.");
    } else if (message.tone == Tone::warning &&
               settings.recognition != scan::Options{.track = settings.recognition.track}) {
        message.advice =
            (message.advice + ' ' + StatusText::tr("The Recognition menu is not on Auto.")).trimmed();
    }
    return message;
}

} // namespace sudokucam::session
