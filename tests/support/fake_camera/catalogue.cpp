#include "fake_camera/catalogue.h"

#include <algorithm>
#include <cerrno>

namespace sudokucam::fake_camera {

Catalogue::Catalogue(Formats formats) {
    const std::vector<v4l2_frmsize_discrete> vga{{640, 480}};
    const std::map<Formats, std::vector<Offer>> all{
        {Formats::mjpegAndYuyv,
         {{V4L2_PIX_FMT_YUYV, vga}, {V4L2_PIX_FMT_MJPEG, {{640, 480}, {1280, 720}, {1920, 1080}}}}},
        {Formats::yuyvOnly, {{V4L2_PIX_FMT_YUYV, vga}}},
        {Formats::slowMjpeg, {{V4L2_PIX_FMT_MJPEG, {{1280, 720}}, 15}, {V4L2_PIX_FMT_YUYV, {{1280, 720}}}}},
        {Formats::nv12, {{V4L2_PIX_FMT_NV12, vga}}},
        {Formats::multiPlanar, {{V4L2_PIX_FMT_NV12M, vga}}},
        {Formats::smallGrey, {{V4L2_PIX_FMT_GREY, {{340, 340}}}}},
        {Formats::smallYuyv, {{V4L2_PIX_FMT_YUYV, {{340, 340}}}}},
        {Formats::rawSensor, {{V4L2_PIX_FMT_YUYV, vga}}},
        {Formats::unreadable, {{V4L2_PIX_FMT_H264, vga}}},
        {Formats::metadata, {{V4L2_META_FMT_UVC, vga}}}};
    offers_ = all.at(formats);
}

const Catalogue::Offer* Catalogue::offerOf(std::uint32_t pixelFormat) const {
    const auto offer = std::ranges::find(offers_, pixelFormat, &Offer::pixelFormat);
    return offer == offers_.end() ? nullptr : &*offer;
}

int Catalogue::listFormat(v4l2_fmtdesc& entry) const {
    if (entry.index >= offers_.size()) {
        return -EINVAL;
    }
    entry.pixelformat = offers_[entry.index].pixelFormat;
    return 0;
}

int Catalogue::listSize(v4l2_frmsizeenum& entry) const {
    const Offer* offer = offerOf(entry.pixel_format);
    if (offer == nullptr || entry.index >= offer->sizes.size()) {
        return -EINVAL;
    }
    entry.type = V4L2_FRMSIZE_TYPE_DISCRETE;
    entry.discrete = offer->sizes[entry.index];
    return 0;
}

int Catalogue::listInterval(v4l2_frmivalenum& entry) const {
    if (offerOf(entry.pixel_format) == nullptr || entry.index > 1) {
        return -EINVAL;
    }
    entry.type = V4L2_FRMIVAL_TYPE_DISCRETE;
    entry.discrete = {1, entry.index == 0 ? 10 : fastestRate(entry.pixel_format)};
    return 0;
}

unsigned Catalogue::fastestRate(std::uint32_t pixelFormat) const {
    return offerOf(pixelFormat)->fastestRate;
}

v4l2_pix_format Catalogue::nearestTo(std::uint32_t pixelFormat, std::uint32_t width,
                                     std::uint32_t height) const {
    const Offer& offer = offerOf(pixelFormat) != nullptr ? *offerOf(pixelFormat) : offers_.front();
    v4l2_pix_format format{};
    format.pixelformat = offer.pixelFormat;
    for (const v4l2_frmsize_discrete size : offer.sizes) {
        if (format.width == 0 || (size.width <= width && size.height <= height)) {
            format.width = size.width;
            format.height = size.height;
        }
    }
    constexpr int kRowPadding = 32;
    const bool hasTwoBytes =
        format.pixelformat == V4L2_PIX_FMT_YUYV || format.pixelformat == V4L2_PIX_FMT_MJPEG;
    format.field = V4L2_FIELD_NONE;
    format.bytesperline = hasTwoBytes ? format.width * 2 : format.width + kRowPadding;
    format.sizeimage = format.width * 2 * format.height;
    return format;
}

} // namespace sudokucam::fake_camera
