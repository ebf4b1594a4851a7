#pragma once

#include "formats/puzzle_reader.h"
#include "overlay/layers.h"
#include "scan/request.h"

#include <QStringList>

#include <stdexcept>
#include <variant>

namespace sudokucam::cli {

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct ScanCommand {
    QStringList files;
    scan::Options options;
    bool json = false;
    std::optional<QString> overlay;
    overlay::LayerSet layers = overlay::LayerSet::defaults();
};

struct SolveCommand {
    QStringList files; ///< `-` is standard input.
    puzzle::RulesChoice rules = puzzle::RulesChoice::automatic;
    formats::Sizes sizes = formats::Sizes::classic;
    bool json = false;
    bool grid = false;
    bool steps = false;
};

/// The help or the version.
struct PrintCommand {
    QString text;
};

using Command = std::variant<ScanCommand, SolveCommand, PrintCommand>;

/// `arguments` are those after the program's name. Throws UsageError.
Command parseArguments(const QStringList& arguments);

} // namespace sudokucam::cli
