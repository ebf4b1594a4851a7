#pragma once

#include "capture/network/patience.h"

#include <QString>

namespace sudokucam::capture {

/// The host's number, as text. Nothing if it has none, or none is found in time.
std::optional<QString> lookUpHost(const QString& host, const Patience& patience);

} // namespace sudokucam::capture
