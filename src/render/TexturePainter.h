#pragma once

#include "model/Texture.h"
#include "render/PaintContext.h"

namespace impetus {

/// Paints a body of `radius` pixels, turned anticlockwise by `degrees`. A texture may extend to twice that radius.
void paintTexture(const PaintContext& context, Texture texture, QPointF centre, double radius, double degrees);

} // namespace impetus
