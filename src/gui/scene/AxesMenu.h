#pragma once

#include "session/Session.h"

class QMenu;

namespace impetus {

/// Adds to `layersMenu` the choice of the axes of the components. `showComponents` is called after each choice.
void addAxesMenu(QMenu& layersMenu, Session& session, const std::function<void()>& showComponents);

} // namespace impetus
