#include "desktop/arguments.h"

#include "capture/platform.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace sudokucam::desktop {
namespace {

struct ArgumentText {
    Q_DECLARE_TR_FUNCTIONS(ArgumentText)
};

std::optional<QString> valueOf(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    if (parser.value(option).isEmpty()) {
        throw UsageError(ArgumentText::tr("--%1 needs a value.").arg(option));
    }
    return parser.value(option);
}

QString pathOfCamera(const QString& indexOrPath) {
    bool isNumber = false;
    const int index = indexOrPath.toInt(&isNumber);
    if (!isNumber) {
        return capture::systemDeviceFolder().isEmpty() ? indexOrPath
                                                       : QFileInfo(indexOrPath).absoluteFilePath();
    }
    if (index < 0) {
        throw UsageError(
            ArgumentText::tr("Cameras are numbered from 0, so there is no camera %1.").arg(index));
    }
    return capture::cameraPath(capture::systemDeviceFolder(), index);
}

/// An address must not be mistaken for a path, or it would be shown with its password.
bool looksLikeAddress(const QString& word, const char* pattern) {
    return word.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)) &&
           !QFileInfo::exists(word);
}

capture::NetworkAddress addressOf(const QString& word) {
    if (const auto address = capture::NetworkAddress::parse(
            word.contains("://") || word.contains('@') ? word : "http://" + word)) {
        return *address;
    }
    throw UsageError(ArgumentText::tr("A camera's address is http://, https:// or rtsp:// and then a host. "
                                      "Leave out any password: the window asks for it."));
}

} // namespace

Arguments parseArguments(const QStringList& words) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({QCommandLineOption("demo"), QCommandLineOption("screen"),
                       QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    // The first two are ours. QApplication reads the rest itself.
    for (const char* name :
         {"camera", "snapshot-dir", "display", "platform", "platformtheme", "session", "style"}) {
        parser.addOption(QCommandLineOption(name, {}, "value"));
    }
    if (!parser.parse(words)) {
        throw UsageError(parser.errorText());
    }

    Arguments arguments;
    arguments.demo = parser.isSet("demo");
    arguments.screen = parser.isSet("screen");
    arguments.help = parser.isSet("help");
    arguments.version = parser.isSet("version");
    arguments.namesDisplay = parser.isSet("display") || parser.isSet("platform");
    if (const auto camera = valueOf(parser, "camera");
        camera && looksLikeAddress(*camera, R"(://|@|^[\w.-]+:\d+(/|$))")) {
        arguments.address = addressOf(*camera);
    } else if (camera) {
        arguments.cameraPath = pathOfCamera(*camera);
    }
    if (const auto folder = valueOf(parser, "snapshot-dir")) {
        arguments.snapshotFolder = QFileInfo(*folder).absoluteFilePath();
    }
    const QStringList files = parser.positionalArguments();
    if (files.size() + parser.values("camera").size() + (arguments.demo ? 1 : 0) +
            (arguments.screen ? 1 : 0) >
        1) {
        throw UsageError(ArgumentText::tr(
            "The window shows one thing at a time: give one file, --camera, --screen or --demo."));
    }
    if (!files.isEmpty() && looksLikeAddress(files.front(), "^(https?|rtsp)://")) {
        arguments.address = addressOf(files.front());
    } else if (!files.isEmpty()) {
        arguments.file = files.front();
    }
    return arguments;
}

QString usageText() {
    return ArgumentText::tr(
        "Usage: sudokucam [FILE | --camera CAMERA | --screen | --demo] [--snapshot-dir DIR]\n"
        "\n"
        "Shows the solution of the sudoku in front of the webcam. With no argument it opens\n"
        "the last camera chosen, else the first that works.\n"
        "\n"
        "  FILE                a picture, a PDF, a video or puzzle text\n"
        "  --camera CAMERA     this camera: 0, /dev/video2, or an http, https or rtsp address\n"
        "  --screen            one picture of all screens, taken at the start\n"
        "  --demo              a rendered newspaper page; needs no camera\n"
        "  --snapshot-dir DIR  where Ctrl+S saves (default: SudokuCam in Pictures)\n"
        "  -h, --help          show this text\n"
        "  --version           show the version\n");
}

} // namespace sudokucam::desktop
