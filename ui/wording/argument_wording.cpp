#include "wording/argument_wording.h"

#include "wording/joining.h"
#include "wording/place_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

struct ArgumentText {
    Q_DECLARE_TR_FUNCTIONS(ArgumentText)
};

QString describeStrongLink(const hints::Link& link, bool isFirst, const puzzle::Layout& layout) {
    const QString cells = listed(link.from.cells);
    const QString denied = textOf(link.from.digit, layout);
    const QString forced = textOf(link.to.digit, layout);
    if (!link.house) {
        return (isFirst ? ArgumentText::tr("If %1 is not %2, it is %3.")
                        : ArgumentText::tr("Then %1 is not %2, so it is %3."))
            .arg(cells, denied, forced);
    }
    const bool isOne = link.from.cells.size() == 1;
    //: %1 are cells, %2 and %4 digits, %3 a row, column or box, and %5 its cells.
    const QString first = isOne ? ArgumentText::tr("If %1 is not %2, %3 has its %4 in %5.")
                                : ArgumentText::tr("If %1 are not %2, %3 has its %4 in %5.");
    const QString later = isOne ? ArgumentText::tr("Then %1 is not %2, so %3 has its %4 in %5.")
                                : ArgumentText::tr("Then %1 are not %2, so %3 has its %4 in %5.");
    return (isFirst ? first : later)
        .arg(cells, denied, houseName(*link.house, layout), forced, listed(link.to.cells, Conjunction::any));
}

QString describeInference(const hints::Inference& inference, const puzzle::Layout& layout) {
    const QString cells = listed(inference.node.cells, Conjunction::any);
    const QString digit = textOf(inference.node.digit, layout);
    return inference.house ? ArgumentText::tr("Then %1 has its %2 in %3.")
                                 .arg(houseName(*inference.house, layout), digit, cells)
                           : ArgumentText::tr("Then %1 can only be %2.").arg(cells, digit);
}

} // namespace

QString describeChain(const std::vector<hints::Link>& links, const puzzle::Layout& layout) {
    QStringList sentences;
    for (const hints::Link& link : links) {
        if (link.isStrong) {
            sentences << describeStrongLink(link, sentences.isEmpty(), layout);
        }
    }
    return joinSentences(sentences);
}

QString describeNet(const hints::Step& step, const puzzle::Layout& layout) {
    const hints::Node& supposed = step.inferences.front().node;
    QStringList sentences{ArgumentText::tr("Suppose that %1 is %2.")
                              .arg(listed(supposed.cells, Conjunction::any), textOf(supposed.digit, layout))};
    for (const hints::Inference& inference :
         std::span(step.inferences).subspan(1, step.inferences.size() - 2)) {
        sentences << describeInference(inference, layout);
    }
    const hints::Inference& last = step.inferences.back();
    sentences << (last.house ? ArgumentText::tr("That leaves no place for %1 in %2.")
                                   .arg(textOf(last.node.digit, layout), houseName(*last.house, layout))
                             : ArgumentText::tr("That leaves no digit for %1.").arg(listed(step.otherCells)));
    return joinSentences(sentences);
}

} // namespace sudokucam::wording
