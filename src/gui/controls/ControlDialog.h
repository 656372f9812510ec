#pragma once

#include "session/Session.h"

class QWidget;

namespace impetus {

/// Asks for the label and the slider range of the pinned `control`, and applies them.
void editControlDefinition(QWidget* parent, Session& session, ControlDefinition control);

} // namespace impetus
