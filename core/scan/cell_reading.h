#pragma once

#include "digits/evidence.h"
#include "scan/result.h"

namespace sudokucam::scan {

/// Nats by which a reading must lead the next for its cell not to be doubtful.
inline constexpr float kSureMargin = 4;

/// One cell as its evidence alone has it.
CellReading readCell(const std::optional<digits::Evidence>& evidence);

} // namespace sudokucam::scan
