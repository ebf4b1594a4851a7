#pragma once

#include "hints/step.h"

#include <QString>

namespace sudokucam::wording {

// These give the reasoning of a chain or a forcing net, a sentence per link, without the conclusion.

QString describeChain(const std::vector<hints::Link>& links, const puzzle::Layout& layout);
QString describeNet(const hints::Step& step, const puzzle::Layout& layout);

} // namespace sudokucam::wording
