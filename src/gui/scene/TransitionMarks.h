#pragma once

#include "model/Experiment.h"
#include "render/Theme.h"

class QPainter;

namespace impetus {

/// Paints the mark of `kind`. Each kind has a shape and a colour of its own.
void paintTransitionMark(QPainter& painter, QPointF centre, TransitionEvent::Kind kind, const Theme& theme);

/// Such as "1.25 s: “Block” starts to slip on “Ramp”".
Text describeTransition(const TransitionEvent& event, const Experiment& experiment);

} // namespace impetus
