#pragma once

#include "hints/step.h"

#include <QString>

namespace sudokucam::wording {

// The reasoning of a chain or a net, a sentence for each link, without the conclusion.

QString followChain(const std::vector<hints::Link>& links, const puzzle::Layout& layout);
QString followNet(const hints::Step& step, const puzzle::Layout& layout);

} // namespace sudokucam::wording
