#pragma once

#include "session/Session.h"

class QMenu;

namespace impetus {

/// Fills `menu` with an action for each observable, which pins or unpins its readout. Each body has a submenu.
void populateReadoutMenu(QMenu& menu, Session& session);

/// Pins the readout of `observable`, or unpins it.
void toggleReadout(Session& session, const Observable& observable);

} // namespace impetus
