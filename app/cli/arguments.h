#pragma once

#include "formats/puzzle_reader.h"
#include "hints/step.h"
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
    formats::Sizes sizes = formats::Sizes::any; ///< The sizes of puzzle to report.
    std::optional<QString> overlay;
    bool force = false;
    overlay::LayerSet layers = overlay::LayerSet::gridAndSolution();
};

/// Puzzles written as text.
struct PuzzleInput {
    QStringList files; ///< `-` is standard input.
    puzzle::RulesChoice rules = puzzle::RulesChoice::automatic;
    formats::Sizes sizes = formats::Sizes::classic;
};

struct SolveCommand {
    PuzzleInput input;
    bool json = false;
    bool grid = false;
    bool steps = false;
};

struct HintCommand {
    PuzzleInput input;
    bool json = false;
    bool all = false;
    std::optional<hints::Technique> technique;
};

/// The help or the version.
struct PrintCommand {
    QString text;
};

using Command = std::variant<ScanCommand, SolveCommand, HintCommand, PrintCommand>;

/// `arguments` are those after the program's name. Throws UsageError.
Command parseArguments(const QStringList& arguments);

} // namespace sudokucam::cli
