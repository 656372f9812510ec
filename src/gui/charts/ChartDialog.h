#pragma once

#include "session/Session.h"

class QWidget;

namespace impetus {

/// Asks for the title and the observables of `chart`. It replaces the dashboard's chart of its id, or is added without
/// one.
void editChartDefinition(QWidget* parent, Session& session, ChartDefinition chart);

/// A chart without id of the lab's two default observables, for the subject body.
ChartDefinition createDefaultCrossPlot(const Snapshot& snapshot);

} // namespace impetus
