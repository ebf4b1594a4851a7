#pragma once

namespace sudokucam::digits {

enum class Reader { automatic, zones, network, shapes };

} // namespace sudokucam::digits
