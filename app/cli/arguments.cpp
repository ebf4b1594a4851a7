#include "arguments.h"

#include "console.h"
#include "formats/choice_names.h"
#include "hints/techniques.h"

#include <QCommandLineParser>

namespace sudokucam::cli {
namespace {

/// %1 is the list of layers, and %2 that of techniques.
QString helpText() {
    return Text::tr(R"(Usage: sudokucam-cli scan [OPTION]... FILE...
       sudokucam-cli solve [OPTION]... [FILE... | -]
       sudokucam-cli hint [OPTION]... [FILE... | -]

scan finds, reads and solves the sudokus in pictures, PDFs and videos.
  --json             print a line of JSON for each picture or frame
  --overlay OUT      write the picture or video with its overlay;
                     for several files OUT is a folder
  --force            let the overlay replace a file that is no overlay
  --layers NAME,...  what the overlay shows; by default grid,solution
  --rules RULES      auto, classic, diagonal, jigsaw, windoku or killer
  --size 9|any       report 9x9 grids alone, or any, which is the default
  --finder FINDER    auto, hough or cells
  --reader READER    auto, zones, network or shapes
  --no-track         scan each frame of a video as if it were the first

solve solves puzzles written as text, from files or standard input.
  --rules RULES      auto, classic or diagonal, for puzzles that state none
  --size 9|any       whether a bare line may be of another size than 9x9
  --json             print a line of JSON for each puzzle
  --grid             print a solution as boxed rows
  --steps            also print how a person would get there, and the rating

hint gives the easiest next step of each game that solve can read.
It takes --rules, --size and --json as solve does.
  --technique NAME   look for this technique alone
  --all              give every step of the technique, not the first

  -h, --help         print this help
  --version          print the version

Layers:%1 or all

Techniques:%2

Exit status: 0 if everything was solved or had a step, 1 if not,
2 for bad usage or unreadable input.
)");
}

/// Lists the names in indented lines, with a comma after each name.
QString inLines(const QStringList& names) {
    constexpr int kNamesPerLine = 4;
    QString text;
    for (int index = 0; const QString& name : names) {
        text += (index++ % kNamesPerLine == 0 ? "\n  " : " ") + name + ',';
    }
    return text;
}

PrintCommand help() {
    QStringList layers;
    for (const overlay::Layer layer : overlay::allLayers()) {
        layers << overlay::layerName(layer);
    }
    QStringList techniques;
    for (const hints::Technique technique : hints::techniquesByRating()) {
        techniques << QString::fromStdString(std::string(hints::nameOf(technique)));
    }
    return {helpText().arg(inLines(layers), inLines(techniques).chopped(1))};
}

/// Parses the options of one subcommand. `arguments` begin with the subcommand's name.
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

template <typename Choice, std::size_t count>
void readOption(const QCommandLineParser& parser, const QString& option,
                const std::array<const char*, count>& names, Choice& choice) {
    if (parser.isSet(option) && !formats::readChoice(parser.value(option), names, choice)) {
        throw UsageError(
            Text::tr("--%1 takes one of %2, not '%3'.")
                .arg(option, QStringList(names.begin(), names.end()).join(", "), parser.value(option)));
    }
}

overlay::LayerSet layersOf(const QStringList& lists) {
    overlay::LayerSet layers;
    for (const QString& padded : lists.join(',').split(',', Qt::SkipEmptyParts)) {
        const QString name = padded.trimmed();
        const std::optional<overlay::Layer> named = overlay::layerFromName(name);
        if (!named && name != "all") {
            throw UsageError(Text::tr("There is no layer '%1'.").arg(name));
        }
        for (const overlay::Layer layer : overlay::allLayers()) {
            layers.set(layer, layers.has(layer) || layer == named.value_or(layer));
        }
    }
    return layers;
}

Command parseScan(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, arguments, {"force", "json", "no-track"},
                 {"overlay", "layers", "rules", "finder", "reader", "size"});
    if (parser.isSet("help")) {
        return help();
    }
    ScanCommand command;
    command.files = parser.positionalArguments();
    command.json = parser.isSet("json");
    command.options.track = !parser.isSet("no-track");
    readOption(parser, "rules", formats::kRulesChoiceNames, command.options.rules);
    readOption(parser, "finder", formats::kFinderNames, command.options.finder);
    readOption(parser, "reader", formats::kReaderNames, command.options.reader);
    readOption(parser, "size", formats::kSizesNames, command.sizes);
    command.force = parser.isSet("force");
    if (parser.isSet("overlay")) {
        command.overlay = parser.value("overlay");
    }
    if (parser.isSet("layers")) {
        command.layers = layersOf(parser.values("layers"));
    }
    if (command.overlay == QString()) {
        throw UsageError(Text::tr("--overlay needs the name of a file or a folder."));
    }
    if (command.files.isEmpty()) {
        throw UsageError(Text::tr("scan needs a picture or a video."));
    }
    return command;
}

PuzzleInput puzzleInputOf(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    PuzzleInput input{files.isEmpty() ? QStringList{"-"} : files};
    readOption(parser, "rules", formats::kTextRulesChoiceNames, input.rules);
    readOption(parser, "size", formats::kSizesNames, input.sizes);
    return input;
}

Command parseSolve(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, arguments, {"grid", "json", "steps"}, {"rules", "size"});
    if (parser.isSet("help")) {
        return help();
    }
    const SolveCommand command{puzzleInputOf(parser), parser.isSet("json"), parser.isSet("grid"),
                               parser.isSet("steps")};
    if (command.json && command.grid) {
        throw UsageError(Text::tr("Choose either --json or --grid."));
    }
    return command;
}

Command parseHint(const QStringList& arguments) {
    QCommandLineParser parser;
    parseOptions(parser, arguments, {"all", "json"}, {"rules", "size", "technique"});
    if (parser.isSet("help")) {
        return help();
    }
    const HintCommand command{puzzleInputOf(parser), parser.isSet("json"), parser.isSet("all"),
                              hints::techniqueNamed(parser.value("technique").toStdString())};
    if (parser.isSet("technique") && !command.technique) {
        throw UsageError(Text::tr("There is no technique '%1'.").arg(parser.value("technique")));
    }
    return command;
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
    if (first == "hint") {
        return parseHint(arguments);
    }
    if (first == "--help" || first == "-h" || first == "help") {
        return help();
    }
    if (first == "--version") {
        return PrintCommand{"sudokucam-cli " SUDOKUCAM_VERSION "\n"};
    }
    throw UsageError(arguments.isEmpty()
                         ? Text::tr("Choose a command: scan, solve or hint.")
                         : Text::tr("The commands are scan, solve and hint, not '%1'.").arg(first));
}

} // namespace sudokucam::cli
