#pragma once

#include "capture/network/deadline.h"

#include <QString>

namespace sudokucam::capture {

/// The host's IP address, as text. Nothing if the lookup fails or times out.
std::optional<QString> lookUpHost(const QString& host, const Deadline& deadline);

} // namespace sudokucam::capture
