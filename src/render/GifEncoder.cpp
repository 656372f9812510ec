#include "model/Body.h"
#include "model/Palette.h"
#include "render/AnimationEncoder.h"

#include <cgif.h>
#include <libimagequant.h>

namespace impetus {

namespace {

template <auto destroy>
struct Deleter {
    void operator()(auto* object) const { destroy(object); }
};

void requireEncoderSuccess(bool succeeded)
{
    if (!succeeded)
        throw RunError(Text::tr("There is not enough memory."));
}

/// Selects the colours of `frame`, and adds some for whatever appears later.
QList<QRgb> createColorTable(const QImage& frame)
{
    const QImage pixels = frame.convertToFormat(QImage::Format_RGBA8888);
    const std::unique_ptr<liq_attr, Deleter<liq_attr_destroy>> attributes(liq_attr_create());
    const std::unique_ptr<liq_image, Deleter<liq_image_destroy>> image(
        liq_image_create_rgba(attributes.get(), pixels.constBits(), pixels.width(), pixels.height(), 0));
    QList<QRgb> colors(palette::bodies.begin(), palette::bodies.end());
    for (int index = 0; index < 64; ++index)
        colors << qRgb(85 * (index & 3), 85 * (index >> 2 & 3), 85 * (index >> 4));
    // One index stays free for the pixels that a frame leaves unchanged.
    liq_set_max_colors(attributes.get(), static_cast<int>(255 - colors.size()));
    liq_result* result = nullptr;
    requireEncoderSuccess(liq_image_quantize(image.get(), attributes.get(), &result) == LIQ_OK);
    const std::unique_ptr<liq_result, Deleter<liq_result_destroy>> resultOwner(result);
    const liq_palette& selected = *liq_get_palette(result);
    for (const liq_color color : std::span(selected.entries, selected.count))
        colors << qRgb(color.r, color.g, color.b);
    for (QRgb& color : colors)
        color |= 0xFF000000;
    return colors;
}

/// All frames share one palette, so that colours do not flicker and only the changed pixels are stored.
class GifEncoder : public AnimationEncoder {
public:
    explicit GifEncoder(ByteSink write) : write_(std::move(write)) {}

    void addFrame(const QImage& frame, Duration duration) override
    {
        if (!gif_)
            startFile(frame);
        const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, colorTable_);
        std::vector<std::uint8_t> indices;
        for (int row = 0; row < indexed.height(); ++row)
            indices.append_range(std::span(indexed.constScanLine(row), indexed.width()));
        CGIF_FrameConfig config{.pImageData = indices.data(),
                                .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                .delay = static_cast<std::uint16_t>(duration.count())};
        requireEncoderSuccess(cgif_addframe(gif_.get(), &config) == CGIF_OK);
        write_(std::exchange(pendingBytes_, {}));
    }

    void finish() override
    {
        requireEncoderSuccess(cgif_close(gif_.release()) == CGIF_OK);
        write_(pendingBytes_);
    }

private:
    void startFile(const QImage& frame)
    {
        colorTable_ = createColorTable(frame);
        std::vector<std::uint8_t> components;
        for (const QRgb color : std::as_const(colorTable_))
            components.append_range(std::array{qRed(color), qGreen(color), qBlue(color)});
        // The library's bytes are buffered, because a write error must not unwind through C.
        const auto appendBytes = [](void* bytes, const std::uint8_t* data, std::size_t size) {
            static_cast<std::string*>(bytes)->append(data, data + size);
            return 0;
        };
        CGIF_Config config{.pGlobalPalette = components.data(),
                           .attrFlags = CGIF_ATTR_IS_ANIMATED,
                           .width = static_cast<std::uint16_t>(frame.width()),
                           .height = static_cast<std::uint16_t>(frame.height()),
                           .numGlobalPaletteEntries = static_cast<std::uint16_t>(colorTable_.size()),
                           .numLoops = CGIF_INFINITE_LOOP,
                           .pWriteFn = appendBytes,
                           .pContext = &pendingBytes_};
        gif_.reset(cgif_newgif(&config));
        requireEncoderSuccess(gif_ != nullptr);
    }

    ByteSink write_;
    QList<QRgb> colorTable_;
    std::string pendingBytes_;
    std::unique_ptr<CGIF, Deleter<cgif_close>> gif_;
};

} // namespace

std::unique_ptr<AnimationEncoder> createGifEncoder(ByteSink write)
{
    return std::make_unique<GifEncoder>(std::move(write));
}

} // namespace impetus
