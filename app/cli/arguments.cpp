#include "arguments.h"

#include <QCommandLineParser>

namespace sudokucam::cli {
namespace {

constexpr const char* kHelp = R"(Usage: sudokucam-cli scan [OPTION]... FILE...
       sudokucam-cli solve [OPTION]... [FILE... | -]

scan finds, reads and solves the sudokus in pictures, PDFs and videos.
  --json             print a line of JSON for each picture or frame
  --overlay OUT      write the picture or video with its overlay;
                     for several files OUT is a folder
  --layers NAME,...  what the overlay shows; by default grid,solution
  --rules RULES      auto, classic or diagonal
  --finder FINDER    auto, hough or cells
  --reader READER    auto, zones, network or shapes
  --no-track         scan each frame of a video as if it were the first

solve solves puzzles written as text, from files or standard input.
  --rules RULES      auto, classic or diagonal
  --grid             print a solution as nine boxed rows
  --steps            also print how a person would get there, and the difficulty

  -h, --help         print this help
  --version          print the version

Layers:%1

Exit status: 0 if everything was solved, 1 if something was not,
2 for bad usage or unreadable input.
)";

PrintCommand help() {
    constexpr int kLayersPerLine = 4;
    QString names;
    for (const overlay::Layer layer : overlay::allLayers()) {
        names +=
            (static_cast<int>(layer) % kLayersPerLine == 0 ? "\n  " : " ") + overlay::layerName(layer) + ',';
    }
    return {QString(kHelp).arg(names + " or all")};
}

/// A parser for one subcommand; `arguments` begin with its name.
void parseOptions(QCommandLineParser& parser, const QStringList& arguments, const QStringList& flags,
                  const QStringList& valueOptions) {
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const QString& name : flags) {
        parser.addOption(QCommandLineOption(name));
    }
    for (const QString& name : valueOptions) {
        parser.addOption(QCommandLineOption(name, {}, "value"));
    }
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText());
    }
}

/// The first choice is the default.
template <typename Value>
Value choiceOf(const QCommandLineParser& parser, const QString& option,
               std::initializer_list<std::pair<const char*, Value>> choices) {
    QStringList names;
    for (const auto& [name, value] : choices) {
        if (!parser.isSet(option) || parser.value(option) == name) {
            return value;
        }
        names << name;
    }
    throw UsageError(
        QString("--%1 takes one of %2, not '%3'.").arg(option, names.join(", "), parser.value(option)));
}

puzzle::RulesChoice rulesOf(const QCommandLineParser& parser) {
    using enum puzzle::RulesChoice;
    return choiceOf<puzzle::RulesChoice>(parser, "rules",
                                         {{"auto", automatic}, {"classic", classic}, {"diagonal", diagonal}});
}

overlay::LayerSet layersOf(const QStringList& lists) {
    overlay::LayerSet layers;
    for (const QString& padded : lists.join(',').split(',', Qt::SkipEmptyParts)) {
        const QString name = padded.trimmed();
        const std::optional<overlay::Layer> named = overlay::layerFromName(name);
        if (!named && name != "all") {
            throw UsageError(QString("There is no layer '%1'.").arg(name));
        }
        for (const overlay::Layer layer : overlay::allLayers()) {
            layers.set(layer, layers.has(layer) || layer == named.value_or(layer));
        }
    }
    return layers;
}

Command parseScan(const QStringList& arguments) {
    using scan::Finder;
    using scan::Reader;
    QCommandLineParser parser;
    parseOptions(parser, arguments, {"json", "no-track"}, {"overlay", "layers", "rules", "finder", "reader"});
    if (parser.isSet("help")) {
        return help();
    }
    ScanCommand command;
    command.files = parser.positionalArguments();
    command.json = parser.isSet("json");
    command.options.track = !parser.isSet("no-track");
    command.options.rules = rulesOf(parser);
    command.options.finder = choiceOf<Finder>(
        parser, "finder", {{"auto", Finder::automatic}, {"hough", Finder::hough}, {"cells", Finder::cells}});
    command.options.reader = choiceOf<Reader>(parser, "reader",
                                              {{"auto", Reader::automatic},
                                               {"zones", Reader::zones},
                                               {"network", Reader::network},
                                               {"shapes", Reader::shapes}});
    if (parser.isSet("overlay")) {
        command.overlay = parser.value("overlay");
    }
    if (parser.isSet("layers")) {
        command.layers = layersOf(parser.values("layers"));
    }
    if (command.overlay == QString()) {
        throw UsageError("--overlay needs the name of a file or a folder.");
    }
    if (command.files.isEmpty()) {
        throw UsageError("scan needs a picture or a video.");
    }
    return command;
}

Command parseSolve(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, arguments, {"grid", "steps"}, {"rules"});
    if (parser.isSet("help")) {
        return help();
    }
    const QStringList files = parser.positionalArguments();
    return SolveCommand{files.isEmpty() ? QStringList{"-"} : files, rulesOf(parser), parser.isSet("grid"),
                        parser.isSet("steps")};
}

} // namespace

Command parseArguments(const QStringList& arguments) {
    const QString first = arguments.value(0);
    if (first == "scan") {
        return parseScan(arguments);
    }
    if (first == "solve") {
        return parseSolve(arguments);
    }
    if (first == "--help" || first == "-h" || first == "help") {
        return help();
    }
    if (first == "--version") {
        return PrintCommand{"sudokucam-cli " SUDOKUCAM_VERSION "\n"};
    }
    throw UsageError(arguments.isEmpty() ? QString("Choose a command: scan or solve.")
                                         : QString("The commands are scan and solve, not '%1'.").arg(first));
}

} // namespace sudokucam::cli
