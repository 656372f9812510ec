#pragma once

#include "session/Session.h"

class QWidget;

namespace impetus {

enum class LessonDocumentKind { Worksheet, AnswerKey };

/// Prints the document if `print` is true; otherwise saves it as PDF.
void exportLessonDocument(QWidget* parent, Session& session, LessonDocumentKind kind, bool print);

/// Asks for the pupil's name and a path. Returns whether the answers were saved.
bool exportAnswers(QWidget* parent, Session& session);

} // namespace impetus
