#pragma once

#include "io/SaveFile.h"

#include <QImage>

#include <chrono>
#include <memory>

namespace impetus {

/// Writes frames of one size, in Format_RGB32, as an animation that loops. Throws RunError.
class AnimationEncoder {
public:
    using Duration = std::chrono::duration<int, std::centi>; ///< The resolution of GIF.

    virtual ~AnimationEncoder() = default;
    virtual void addFrame(const QImage& frame, Duration duration) = 0;
    virtual void finish() = 0;
};

std::unique_ptr<AnimationEncoder> createGifEncoder(ByteSink write);
std::unique_ptr<AnimationEncoder> createApngEncoder(ByteSink write, int frameCount);

} // namespace impetus
