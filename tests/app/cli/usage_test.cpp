#include "program.h"

#include "overlay/layers.h"

namespace sudokucam::cli {
namespace {

using testing::HasSubstr;
using Usage = Program;

TEST_F(Usage, HelpListsEveryLayer) {
    for (const QStringList& arguments : {QStringList{"--help"}, {"scan", "-h"}, {"solve", "--help"}}) {
        const Outcome help = run(arguments);
        EXPECT_EQ(help.status, 0);
        for (const overlay::Layer layer : overlay::allLayers()) {
            EXPECT_THAT(help.output, HasSubstr(overlay::layerName(layer).toStdString()));
        }
    }
}

TEST_F(Usage, VersionIsTheProjects) {
    EXPECT_EQ(run({"--version"}).output, "sudokucam-cli " SUDOKUCAM_VERSION "\n");
}

TEST_F(Usage, TextNeedsNoPictureOrVideoLibrary) {
#ifndef Q_OS_LINUX
    GTEST_SKIP() << "The scanner is a module only on Linux";
#endif
    qputenv("LD_TRACE_LOADED_OBJECTS", "1");
    const std::string libraries = run({"solve"}).output;
    qunsetenv("LD_TRACE_LOADED_OBJECTS");
    EXPECT_THAT(libraries, HasSubstr("libQt6Core"));
    EXPECT_THAT(libraries, testing::Not(testing::ContainsRegex("opencv_(dnn|imgcodecs|videoio)|avcodec")));
}

TEST_F(Usage, AMistakeIsNamed) {
    const std::vector<std::pair<QString, std::string>> mistakes{
        {"", "scan, solve or hint"},
        {"look a.jpg", "'look'"},
        {"scan", "needs a picture"},
        {"scan --fast a.jpg", "'fast'"},
        {"scan a.jpg --overlay", "--overlay"},
        {"scan --overlay= a.jpg", "--overlay"},
        {"scan --layers grid,ink a.jpg", "'ink'"},
        {"scan --finder eye a.jpg", "auto, hough, cells"},
        {"solve --rules=killer", "'killer'"},
        {"solve --no-track", "'no-track'"}};
    for (const auto& [line, named] : mistakes) {
        const Outcome outcome = run(line.split(' ', Qt::SkipEmptyParts));
        EXPECT_EQ(outcome.status, 2) << line.toStdString();
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.messages, HasSubstr(named));
    }
}

} // namespace
} // namespace sudokucam::cli
