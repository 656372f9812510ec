#pragma once

#include "session/Session.h"

// Saving a session's experiment, and the list of recent files.

namespace impetus {

QString getExperimentFileFilter();

/// The file name of `document`, or the experiment's title if it has no path.
QString getDisplayName(const Document& document);

/// Each returns whether the experiment was saved.
bool saveDocument(QWidget* parent, Document& document);
bool saveDocumentAs(QWidget* parent, Document& document);

// Each of these returns false if the user cancels.

/// Asks whether to save unsaved changes, and then unsaved answers, if there are any. Reference runs that `replacement`
/// also has do not count as changes.
bool confirmDiscard(QWidget* parent, Session& session, const ExperimentDocument& replacement = {});
/// Asks whether to save unsaved answers, which an edit of their questions would invalidate.
bool confirmLessonEdit(QWidget* parent, Session& session);
/// Asks about the unsaved work, if any, that the next undo or redo would replace.
bool confirmHistoryMove(QWidget* parent, Session& session, Document::HistoryDirection direction);

QStringList getRecentFiles();
void addRecentFile(const QString& path);

} // namespace impetus
