#pragma once

#include "render/SceneViewState.h"

namespace impetus {

/// Writes the run up to `endTime` as a GIF or, unless `path` ends in .gif, as an animated PNG. It plays at the
/// experiment's playback rate, but for no less than 2 s and no more than 20 s. It may be called on any thread. Throws
/// RunError.
void saveAnimation(const QString& path, const ExperimentPtr& experiment, double endTime, SceneViewState view,
                   const ProgressCallback& reportProgress);

} // namespace impetus
