#pragma once

#include "render/ImageExport.h"

namespace impetus {

/// Two pages: the title, the scene, the settings and the checks, and then the charts.
PrintableDocument createReport(History history, SceneViewState view);

} // namespace impetus
