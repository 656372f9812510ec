#pragma once

#include "io/Table.h"
#include "render/ImageExport.h"
#include "session/Session.h"

class QMenu;

namespace impetus {

/// Adds actions to `menu` that export an image and its data. `name` is part of the default file name.
/// If `exportTable` is empty, the data action exports the run's data.
void addImageExportActions(QMenu& menu, Session& session, const QString& name,
                           const std::function<PaintFunction()>& createPaintFunction,
                           const std::function<void()>& exportTable = {});

/// Asks for a format and a path, and writes `table` as CSV or as a workbook. If `table` is empty, also asks for the end
/// time and the sample interval, and writes the run's data.
void exportData(QWidget* parent, Session& session, std::optional<Table> table = {});

/// Asks for a path, and writes the whole run as `view` shows it.
void exportAnimation(QWidget* parent, Session& session, const SceneViewState& view);

/// Returns whether `document` was saved.
bool exportDocumentAsPdf(QWidget* parent, Session& session, const QString& name, const PrintableDocument& document);
void printDocument(QWidget* parent, Session& session, const PrintableDocument& document);

/// Writes PNG files to a new subdirectory of the directory that the user selects, so that no file is overwritten.
void exportAllCharts(QWidget* parent, Session& session);

} // namespace impetus
