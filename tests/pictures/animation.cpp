#include "animation.h"

#include "overlay/canvas.h"
#include "overlay/overlay.h"
#include "scan/scanner.h"
#include "synth/demo_scene.h"

#include <QPainter>
#include <memory>
#include <stdexcept>
#include <webp/encode.h>
#include <webp/mux.h>

namespace sudokucam::pictures {
namespace {

using synth::DemoScene;

constexpr QRect kPicture(0, 0, 600, 450);
constexpr QRect kCaption(0, 450, 600, 36);
constexpr QSize kShown(600, 486);
constexpr int kFrameStep = 3; // every third frame of the demo is used
constexpr int kFrameMilliseconds = 1000 * kFrameStep / DemoScene::kFramesPerSecond;

class Animation {
public:
    Animation() {
        WebPConfigInit(&config_);
        config_.quality = 35;
    }

    void play(const DemoScene& scene, cv::Range frames, const overlay::Presentation& presentation,
              const QString& caption) {
        for (int index = frames.start; index < frames.end; index += kFrameStep) {
            const cv::Mat3b frame = scene.frame(index);
            QImage image(kShown, QImage::Format_RGB32);
            QPainter painter(&image);
            overlay::paintScan(painter, kPicture, frame, scan::scanPicture(frame, {}), presentation);

            painter.fillRect(kCaption, Qt::black);
            painter.setPen(overlay::palette::kText);
            painter.setFont(overlay::overlayFont(19, QFont::DemiBold));
            painter.drawText(kCaption, Qt::AlignCenter, caption);
            painter.end();
            add(image);
        }
    }

    QByteArray finish() {
        WebPData data{};
        require(WebPAnimEncoderAdd(encoder_.get(), nullptr, milliseconds_, nullptr));
        require(WebPAnimEncoderAssemble(encoder_.get(), &data));
        const std::unique_ptr<WebPData, decltype(&WebPDataClear)> owner(&data, WebPDataClear);
        return {reinterpret_cast<const char*>(data.bytes), static_cast<qsizetype>(data.size)};
    }

private:
    void add(const QImage& image) {
        WebPPicture picture;
        require(WebPPictureInit(&picture));
        const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> owner(&picture, WebPPictureFree);
        picture.use_argb = 1;
        picture.width = image.width();
        picture.height = image.height();
        require(WebPPictureImportBGRX(&picture, image.constBits(), static_cast<int>(image.bytesPerLine())));
        require(WebPAnimEncoderAdd(encoder_.get(), &picture, milliseconds_, &config_));
        milliseconds_ += kFrameMilliseconds;
    }

    void require(int hasWorked) const {
        if (hasWorked == 0) {
            throw std::runtime_error(WebPAnimEncoderGetError(encoder_.get()));
        }
    }

    std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> encoder_{
        WebPAnimEncoderNew(kShown.width(), kShown.height(), nullptr), WebPAnimEncoderDelete};
    WebPConfig config_{};
    int milliseconds_ = 0;
};

} // namespace

QByteArray renderAnimation() {
    const cv::Size size(960, 720);
    const DemoScene classic(size, DemoScene::Work::underWay);
    const overlay::Presentation solved{{overlay::Layer::solution}};
    Animation animation;
    animation.play(classic, {0, 18}, {{}}, "Hold up a puzzle");
    animation.play(classic, {18, 72}, solved, "The answer appears on the page");
    animation.play(classic, {360, 420}, {.layers = solved.layers, .answers = overlay::Answers::none},
                   "Stuck? It finds your mistake");
    animation.play(DemoScene(size, puzzle::Rules::killer, 9), {0, 54}, solved,
                   "Killer, jigsaw, samurai and other sizes too");
    return animation.finish();
}

} // namespace sudokucam::pictures
