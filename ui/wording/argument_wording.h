#pragma once

#include "hints/step.h"

#include <QString>

namespace sudokucam::wording {

// Arguments that go link by link. Each stops short of its conclusion.

QString followChain(const std::vector<hints::Link>& links, const puzzle::Layout& layout);
QString followNet(const hints::Step& step, const puzzle::Layout& layout);

/// "r1c2 is 5", or "r1c2 or r1c3 is 5".
QString affirm(const hints::Node& node, const puzzle::Layout& layout);

} // namespace sudokucam::wording
