#include "wording/argument_wording.h"

#include "wording/place_wording.h"

#include <QCoreApplication>

namespace sudokucam::wording {
namespace {

struct ArgumentText {
    Q_DECLARE_TR_FUNCTIONS(ArgumentText)
};

QString deny(const hints::Node& node, const puzzle::Layout& layout) {
    return (node.cells.size() == 1 ? ArgumentText::tr("%1 is not %2") : ArgumentText::tr("%1 are not %2"))
        .arg(listed(node.cells), textOf(node.digit, layout));
}

QString confine(const hints::Node& node, int house, const puzzle::Layout& layout) {
    return ArgumentText::tr("%1 has its %2 in %3")
        .arg(houseName(house, layout), textOf(node.digit, layout), listed(node.cells, Joint::any));
}

} // namespace

QString affirm(const hints::Node& node, const puzzle::Layout& layout) {
    return ArgumentText::tr("%1 is %2").arg(listed(node.cells, Joint::any), textOf(node.digit, layout));
}

QString followChain(const std::vector<hints::Link>& links, const puzzle::Layout& layout) {
    QStringList sentences;
    for (const hints::Link& link : links) {
        if (link.isStrong) {
            const QString consequence = link.house
                                            ? confine(link.to, *link.house, layout)
                                            : ArgumentText::tr("it is %1").arg(textOf(link.to.digit, layout));
            sentences << (sentences.isEmpty() ? ArgumentText::tr("If %1, %2.")
                                              : ArgumentText::tr("Then %1, so %2."))
                             .arg(deny(link.from, layout), consequence);
        }
    }
    return sentences.join(' ');
}

QString followNet(const hints::Step& step, const puzzle::Layout& layout) {
    QStringList consequences;
    for (const hints::Inference& inference :
         std::span(step.inferences).subspan(1, step.inferences.size() - 2)) {
        consequences << (inference.house
                             ? confine(inference.node, *inference.house, layout)
                             : ArgumentText::tr("%1 can only be %2")
                                   .arg(listed(inference.node.cells), textOf(inference.node.digit, layout)));
    }
    const hints::Inference& last = step.inferences.back();
    const QString contradiction =
        last.house ? ArgumentText::tr("That leaves no place for %1 in %2.")
                         .arg(textOf(last.node.digit, layout), houseName(*last.house, layout))
                   : ArgumentText::tr("That leaves no digit for %1.").arg(listed(step.otherCells));
    const QString supposition =
        ArgumentText::tr("Suppose that %1.").arg(affirm(step.inferences.front().node, layout));
    return consequences.isEmpty() ? supposition + ' ' + contradiction
                                  : ArgumentText::tr("%1 Then, in turn: %2. %3")
                                        .arg(supposition, consequences.join("; "), contradiction);
}

} // namespace sudokucam::wording
