// Renders each layer on a frame of the demo, for docs/layers.md, and the README's animation.

#include "animation.h"
#include "overlay/overlay.h"
#include "scan/scanner.h"
#include "synth/demo_scene.h"

#include <QDir>
#include <QGuiApplication>

#include <iostream>
#include <map>

int main(int argc, char** argv) {
    using namespace sudokucam;
    constexpr int kFrame = 400; // with the mistake on the page
    constexpr int kQuality = 72;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QDir folder(QGuiApplication::arguments().value(1, "."));
    const std::map<overlay::Layer, cv::Mat3b> ofOtherKinds{
        {overlay::Layer::walls, synth::DemoScene({720, 540}, puzzle::Rules::jigsaw, 9).frame(0)},
        {overlay::Layer::cages, synth::DemoScene({720, 540}, puzzle::Rules::killer, 6).frame(0)}};
    const cv::Mat3b usual = synth::DemoScene({720, 540}, synth::DemoScene::Work::underWay).frame(kFrame);
    for (const overlay::Layer layer : overlay::allLayers()) {
        const cv::Mat3b& frame = ofOtherKinds.contains(layer) ? ofOtherKinds.at(layer) : usual;
        scan::Request request;
        request.tracing = overlay::tracingFor({layer});
        const QString path = folder.filePath(overlay::layerName(layer) + ".jpg");
        if (!overlay::renderScan(frame, scan::scanPicture(frame, request), {{layer}})
                 .save(path, nullptr, kQuality)) {
            std::cerr << path.toStdString() << " cannot be written\n";
            return 1;
        }
    }
    QFile animation(folder.filePath("demo.webp"));
    if (!animation.open(QIODevice::WriteOnly) || animation.write(pictures::renderAnimation()) < 0) {
        std::cerr << animation.fileName().toStdString() << " cannot be written\n";
        return 1;
    }
}
