#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"

namespace impetus::editor {

/// A point of the selection that can be dragged.
struct Handle {
    enum class Kind { Rotation, Scale, BlockCorner, Slope, PolygonPoint, LinkEnd };

    Kind kind = Kind::Rotation;
    Vec2 position;
    Vec2 origin;           ///< The pivot of a rotation or a scaling, or the foot of a slope.
    std::size_t index = 0; ///< Of a polygon's point, or 0 and 1 for the ends of a link.
    Text value;            ///< What the handle sets, as it is now.
};

std::vector<Handle> listHandles(const SceneDraft& draft, const SnapSettings& settings);

/// Applies the drag of `handle` to `target`. `draft` is the scene for which the handle was listed.
void dragHandle(SceneDraft& draft, const Handle& handle, Vec2 target, const SnapSettings& settings);

} // namespace impetus::editor
