#pragma once

#include "fake_camera/fake_camera.h"

#include <linux/videodev2.h>

namespace sudokucam::fake_camera {

/// The formats that a model of camera offers. Answers the enumeration ioctls with 0 or a negative errno.
class Catalogue {
public:
    explicit Catalogue(Formats formats);

    int listFormat(v4l2_fmtdesc& entry) const;
    int listSize(v4l2_frmsizeenum& entry) const;
    int listInterval(v4l2_frmivalenum& entry) const;

    /// A driver never refuses a format: it answers with the nearest that it has.
    [[nodiscard]] v4l2_pix_format nearestTo(std::uint32_t pixelFormat, std::uint32_t width,
                                            std::uint32_t height) const;
    [[nodiscard]] unsigned fastestRate(std::uint32_t pixelFormat) const;

private:
    struct Offer {
        std::uint32_t pixelFormat = 0;
        std::vector<v4l2_frmsize_discrete> sizes; ///< Smallest first.
        unsigned fastestRate = 30;
    };

    /// Null if there is none.
    [[nodiscard]] const Offer* offerOf(std::uint32_t pixelFormat) const;

    std::vector<Offer> offers_;
};

} // namespace sudokucam::fake_camera
