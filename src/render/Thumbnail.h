#pragma once

#include "render/Theme.h"
#include "run/SimulationRunner.h"

#include <QImage>

namespace impetus {

/// A picture of `experiment` early in its run, without text. It simulates for a bounded wall-clock time, and may be
/// called on any thread. `size` is in device-independent pixels. Throws RunError.
QImage renderThumbnail(const ExperimentPtr& experiment, const Theme& theme, QSize size, double devicePixelRatio);

} // namespace impetus
