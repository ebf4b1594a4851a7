#pragma once

#include "menus/view_menu.h"
#include "session/debug_view.h"
#include "session/snapshot.h"
#include "window/solved_flashes.h"
#include "window/viewport.h"

#include <QTimer>
#include <QWidget>
#include <optional>

namespace sudokucam::window {

/// Shows a scanned frame with its layers, as large as fits or zoomed in.
class VideoView : public QWidget {
    Q_OBJECT

public:
    struct Scene {
        std::optional<session::Snapshot> snapshot;
        session::DebugView debugView;
        bool showsLegend = false;
        bool isPaused = false;
        std::optional<puzzle::Cell> asked{}; ///< The cell that a question is about.
    };

    explicit VideoView(QWidget* parent);

    void display(const Scene& scene);
    void zoom(menus::Zoom zoom);

    /// Where the frame lies, in this widget's coordinates. Null without one.
    [[nodiscard]] QRect frameRect() const;
    // These convert between this widget's coordinates and the unflipped frame's pixels. They need a frame.
    [[nodiscard]] cv::Point2f pixelAt(QPointF position) const;
    [[nodiscard]] QPolygonF outlineOf(const mesh::Quad& corners) const;
    [[nodiscard]] bool isFlashing() const {
        return !flashes_.opacities(std::chrono::steady_clock::now()).empty();
    }

signals:
    /// A click on a puzzle other than the main one.
    void puzzleClicked(sudokucam::scan::PuzzleId id);
    /// A click on the main puzzle.
    void cellClicked(sudokucam::puzzle::Cell cell);
    void insetClicked(sudokucam::overlay::Layer layer);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the view automatically zooms to fit.
    enum class Framing { free, mainPuzzle, allPuzzles };

    [[nodiscard]] const scan::Puzzle* mainPuzzle() const;
    [[nodiscard]] std::optional<overlay::Layer> insetAt(QPointF position) const;
    [[nodiscard]] std::optional<scan::PuzzleId> otherPuzzleAt(QPointF position) const;
    [[nodiscard]] std::optional<puzzle::Cell> cellAt(QPointF position) const;
    void refit();
    void pan(QPointF shift);
    void paintInspected(QPainter& painter) const;
    void paintPausedBadge(QPainter& painter) const;

    Scene scene_;
    Viewport viewport_;
    Framing framing_ = Framing::free;
    std::optional<QPointF> dragPoint_; ///< Where the button went down, or was last dragged to.
    bool isDragging_ = false;
    SolvedFlashes flashes_;
    QTimer fading_;
    std::vector<overlay::PlacedInset> insets_;
};

} // namespace sudokucam::window
