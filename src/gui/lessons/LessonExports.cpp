#include "gui/lessons/LessonExports.h"

#include "gui/common/Dialogs.h"
#include "gui/common/Exports.h"
#include "gui/common/ProgressDialog.h"
#include "io/MessageFormatter.h"
#include "render/LessonDocuments.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QRegularExpression>

namespace impetus {

namespace {

QString getLessonName(const Document& document)
{
    return document.getPath().isEmpty() ? QString::fromStdString(document.getPresetId())
                                        : QFileInfo(document.getPath()).baseName();
}

QString createFileStem(const QStringList& parts)
{
    static const QRegularExpression nonWordPattern(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    return parts.join(u' ').split(nonWordPattern, Qt::SkipEmptyParts).join(u'-').left(80);
}

} // namespace

void exportLessonDocument(QWidget* parent, Session& session, LessonDocumentKind kind, bool print)
{
    const ExperimentDocument lesson = session.getDocument().getContent();
    const bool isAnswerKey = kind == LessonDocumentKind::AnswerKey;
    session.runAndReportErrors([&] {
        PrintableDocument printableDocument;
        if (!runWithProgress(parent, toQString(Text::tr("Running the steps…")), lesson.steps.size(),
                             [&](const ProgressCallback& progress) {
                                 printableDocument =
                                     (isAnswerKey ? createAnswerKey : createWorksheet)(lesson, progress);
                             }))
            return;
        if (print)
            printDocument(parent, session, printableDocument);
        else
            exportDocumentAsPdf(
                parent, session,
                createFileStem({getLessonName(session.getDocument()), isAnswerKey ? "answer-key" : "worksheet"}),
                printableDocument);
    });
}

bool exportAnswers(QWidget* parent, Session& session)
{
    bool accepted = false;
    const QString pupilName = QInputDialog::getText(parent, toQString(Text::tr("My answers")),
                                                    toQString(Text::tr("Your name")), QLineEdit::Normal, {}, &accepted);
    if (!accepted)
        return false;
    const ExperimentDocument& lesson = session.getDocument().getContent();
    std::vector<std::optional<GradingResult>> gradingResults;
    gradingResults.reserve(lesson.steps.size());
    for (std::size_t stepIndex = 0; stepIndex < lesson.steps.size(); ++stepIndex)
        gradingResults.push_back(session.getLessonController().getGradingResult(stepIndex));
    const bool saved = exportDocumentAsPdf(parent, session,
                                           createFileStem({getLessonName(session.getDocument()), "answers", pupilName}),
                                           createResponseReport(lesson, gradingResults, pupilName.left(200)));
    if (saved)
        session.getLessonController().markSaved();
    return saved;
}

} // namespace impetus
