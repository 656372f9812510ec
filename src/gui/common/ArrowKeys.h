#pragma once

#include "physics/Vec2.h"

#include <QKeyEvent>

#include <optional>

namespace impetus {

/// Returns the unit vector of the arrow key in `event`, with y upwards. Empty for any other key.
inline std::optional<Vec2> getArrowKeyDirection(const QKeyEvent& event)
{
    const Vec2 direction{(event.key() == Qt::Key_Right ? 1.0 : 0) - (event.key() == Qt::Key_Left ? 1 : 0),
                         (event.key() == Qt::Key_Up ? 1.0 : 0) - (event.key() == Qt::Key_Down ? 1 : 0)};
    return direction == Vec2{} ? std::nullopt : std::optional(direction);
}

} // namespace impetus
