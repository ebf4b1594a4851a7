#pragma once

namespace sudokucam::scan {
struct Result;
}

namespace sudokucam::session {

/// Whether the window flips the picture. `automatic` does so when that makes the print readable.
enum class Mirror { automatic, on, off };

/// Learns whether one source's pictures arrive mirrored. The first solved puzzle settles it for good, so that
/// the picture does not flip to and fro while someone aims.
class Mirroring {
public:
    /// The guess holds until then.
    explicit Mirroring(bool guess = false) : arrivesMirrored_(guess) {}

    void observe(const scan::Result& result);

    [[nodiscard]] bool arrivesMirrored() const { return arrivesMirrored_; }
    [[nodiscard]] bool flips(Mirror choice) const;

    /// In this one frame, by its own digits if they were read with confidence.
    [[nodiscard]] bool isPrintMirrored(const scan::Result& result) const;

private:
    bool arrivesMirrored_;
    bool isSettled_ = false;
};

} // namespace sudokucam::session
