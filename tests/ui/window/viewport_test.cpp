#include "window/viewport.h"

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

namespace sudokucam::window {
namespace {

TEST(Viewport, KeepsWhatIsUnderThePointerThere) {
    Viewport viewport;
    viewport.resize({1600, 1200}, {800, 600});
    viewport.zoomBy(2, {200, 150});
    EXPECT_EQ(viewport.target(), QRect(-200, -150, 1600, 1200));
    viewport.showWhole();
    EXPECT_EQ(viewport.target(), QRect(0, 0, 800, 600));
}

TEST(Viewport, NeverLosesThePicture) {
    cv::RNG random(1);
    const auto anySize = [&] { return QSize{random.uniform(100, 2000), random.uniform(100, 2000)}; };
    const auto anyPoint = [&] { return QPointF{random.uniform(-900., 900.), random.uniform(-900., 900.)}; };
    Viewport viewport;
    for (int step = 0; step < 1000; ++step) {
        const QSize room = anySize();
        viewport.resize(anySize(), room);
        const double factor = random.uniform(0.3, 3.);
        viewport.zoomBy(factor, anyPoint());
        viewport.panBy(anyPoint());
        const QRect shown = viewport.target() & QRect({}, room);
        ASSERT_NEAR(shown.width(), std::min(room.width(), viewport.target().width()), 1);
        ASSERT_NEAR(shown.height(), std::min(room.height(), viewport.target().height()), 1);
    }
}

TEST(Viewport, DoesNotTrembleWithTheGrid) {
    Viewport viewport;
    viewport.resize({1600, 1200}, {800, 600});
    const auto gridAt = [&](double left) {
        const QRectF all = viewport.target();
        return QRectF(all.topLeft() + QPointF(left * all.width(), 0.3 * all.height()),
                      QSizeF(0.3, 0.3) * all.height());
    };
    viewport.frame(gridAt(0.4));
    EXPECT_GT(gridAt(0.4).height(), 480);
    const QRect framed = viewport.target();
    viewport.frame(gridAt(0.403));
    EXPECT_EQ(viewport.target(), framed);
    viewport.frame(gridAt(0.7));
    EXPECT_TRUE(QRectF(0, 0, 800, 600).contains(gridAt(0.7)));
}

} // namespace
} // namespace sudokucam::window
