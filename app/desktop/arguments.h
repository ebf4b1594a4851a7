#pragma once

#include "capture/network_address.h"

#include <QStringList>

#include <optional>
#include <stdexcept>

namespace sudokucam::desktop {

/// At most one of file, camera, address, demo and screen is set.
struct Arguments {
    std::optional<QString> file;
    std::optional<QString> cameraPath;
    std::optional<capture::NetworkAddress> address;
    bool demo = false;
    bool screen = false;
    std::optional<QString> snapshotFolder; ///< Absolute.
    bool help = false;
    bool version = false;
    bool namesDisplay = false; ///< Qt's -display or -platform was given.
};

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// `words` begins with the program's name. Needs no display. Throws UsageError.
Arguments parseArguments(const QStringList& words);

QString usageText();

} // namespace sudokucam::desktop
