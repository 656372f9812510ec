#pragma once

#include "render/PaintContext.h"
#include "render/ScenePainter.h"

namespace impetus {

// The panels beside the scene. Each covers its rectangle, so that it hides what the scene painted there.

/// Paints a bar for each kind of energy, on one scale that covers the recorded run.
void paintEnergyBars(const PaintContext& context, const QRectF& area, const History& history);

void paintReadouts(const PaintContext& context, const SceneLayout& layout,
                   const std::vector<LabelledObservable>& readouts, const History& history);

/// Paints `text` at `scale` times the current font size, or smaller if that makes it fit in `box`.
void paintFittedText(QPainter& painter, const QRectF& box, const QString& text, double scale, bool isBold,
                     Qt::Alignment alignment);

/// The current value of `observable`, or a dash. Its unit and last digit are those of the largest recorded value, so
/// that they stay fixed while it changes.
Text formatReadoutValue(const Observable& observable, const History& history);

} // namespace impetus
