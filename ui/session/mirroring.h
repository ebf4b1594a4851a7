#pragma once

namespace sudokucam::scan {
struct Result;
}

namespace sudokucam::session {

/// Whether the window flips the picture. `automatic` does so when that makes the print readable.
enum class Mirror { automatic, on, off };

/// Detects whether a source's pictures arrive mirrored. The first solved puzzle decides it permanently, so
/// that the picture does not flip back and forth while the user aims.
class Mirroring {
public:
    /// `guess` applies until a puzzle is solved.
    explicit Mirroring(bool guess = false) : arrivesMirrored_(guess) {}

    void observe(const scan::Result& result);

    [[nodiscard]] bool arrivesMirrored() const { return arrivesMirrored_; }
    [[nodiscard]] bool flips(Mirror choice) const;

    /// Whether this frame's print is mirrored. It uses the frame's own digits if they were read with
    /// confidence.
    [[nodiscard]] bool isPrintMirrored(const scan::Result& result) const;

private:
    bool arrivesMirrored_;
    bool isSettled_ = false;
};

} // namespace sudokucam::session
