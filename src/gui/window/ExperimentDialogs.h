#pragma once

#include "session/Session.h"

class QWidget;

namespace impetus {

/// Asks for the title, the question and the description.
void editNotes(QWidget* parent, Session& session);

/// Asks for the names of the reference runs, and which of them to keep.
void editReferenceRuns(QWidget* parent, Session& session);

} // namespace impetus
