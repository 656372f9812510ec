#include "render/AnimationEncoder.h"

#include <QBuffer>
#include <QDataStream>
#include <QtEndian>

#include <zlib.h>

namespace impetus {

namespace {

/// The big-endian bytes of `values`.
template <typename... Integers>
QByteArray packIntegers(Integers... values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << values);
    return bytes;
}

/// Returns at least one pixel, because a frame cannot be empty.
QRect findChangedRect(const QImage& previous, const QImage& frame)
{
    QRect changed;
    for (int row = 0; row < frame.height(); ++row) {
        const auto getPixels = [&](const QImage& image) {
            return std::span(reinterpret_cast<const QRgb*>(image.constScanLine(row)), image.width());
        };
        const std::span before = getPixels(previous);
        const std::span after = getPixels(frame);
        if (const auto left = std::ranges::mismatch(before, after).in1 - before.begin(); left < frame.width()) {
            const auto right = before.rend() - std::mismatch(before.rbegin(), before.rend(), after.rbegin()).first;
            changed |= QRect(static_cast<int>(left), row, static_cast<int>(right - left), 1);
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// Qt compresses each frame as a PNG. Neither it nor libpng knows the chunks of an animation, so this class adds them.
class ApngEncoder : public AnimationEncoder {
public:
    ApngEncoder(ByteSink write, int frameCount) : write_(std::move(write)), frameCount_(frameCount) {}

    void addFrame(const QImage& frame, Duration duration) override
    {
        constexpr qsizetype signatureSize = 8;
        const bool isFirst = previousFrame_.isNull();
        const QRect area = isFirst ? frame.rect() : findChangedRect(previousFrame_, frame);
        previousFrame_ = frame;
        QBuffer png;
        if (!frame.copy(area).save(&png, "png"))
            throw RunError(Text::tr("There is not enough memory."));
        std::map<QByteArray, QByteArray> chunks;
        for (QByteArrayView rest = QByteArrayView(png.data()).sliced(signatureSize); !rest.isEmpty();) {
            const qsizetype size = qFromBigEndian<qint32>(rest.data());
            chunks[rest.sliced(4, 4).toByteArray()].append(rest.sliced(8, size));
            rest = rest.sliced(size + 12); // the size, the type and the checksum take 4 bytes each
        }
        if (isFirst) {
            write_({png.data().constData(), signatureSize});
            writeChunk("IHDR", chunks.at("IHDR"));
            writeChunk("acTL", packIntegers(frameCount_, 0)); // 0 loops forever
        }
        // The last two bytes select that the frame stays, and replaces the pixels beneath it.
        writeChunk("fcTL", packIntegers(sequenceNumber_++, area.width(), area.height(), area.x(), area.y(),
                                        static_cast<quint16>(duration.count()), quint16{Duration::period::den},
                                        quint8{0}, quint8{0}));
        if (isFirst)
            writeChunk("IDAT", chunks.at("IDAT"));
        else
            writeChunk("fdAT", packIntegers(sequenceNumber_++) + chunks.at("IDAT"));
    }

    void finish() override { writeChunk("IEND", {}); }

private:
    void writeChunk(const char* type, const QByteArray& data)
    {
        const QByteArray body = type + data;
        const auto checksum =
            static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()));
        write_((packIntegers(static_cast<quint32>(data.size())) + body + packIntegers(checksum)).toStdString());
    }

    ByteSink write_;
    int frameCount_;
    int sequenceNumber_ = 0;
    QImage previousFrame_;
};

} // namespace

std::unique_ptr<AnimationEncoder> createApngEncoder(ByteSink write, int frameCount)
{
    return std::make_unique<ApngEncoder>(std::move(write), frameCount);
}

} // namespace impetus
