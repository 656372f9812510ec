#include "gui/window/FileActions.h"

#include "gui/common/Dialogs.h"
#include "gui/lessons/LessonExports.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace impetus {
namespace {

QString describeFileState(const Document& document)
{
    switch (document.getFileState()) {
    case Document::FileState::Changed:
        return toQString(document.getFileHash().isEmpty()
                             ? Text::tr("The file may have changed on disk since it was opened or last saved.")
                             : Text::tr("The file has changed on disk since it was opened or last saved."));
    case Document::FileState::Missing:
        return toQString(Text::tr("The file no longer exists on disk."));
    case Document::FileState::Unchanged:
        break;
    }
    return {};
}

enum class ConflictResolution { Overwrite, SaveAs, Cancel };

ConflictResolution askConflictResolution(QWidget* parent, const Document& document)
{
    QMessageBox box(QMessageBox::Warning, toQString(Text::tr("Save experiment")),
                    toQString(Text::tr("Overwrite “%1”?").withArguments(toText(getDisplayName(document)))),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(describeFileState(document));
    const QPushButton* overwriteButton = box.addButton(toQString(Text::tr("Overwrite")), QMessageBox::DestructiveRole);
    QPushButton* saveAsButton = box.addButton(toQString(Text::tr("Save as…")), QMessageBox::AcceptRole);
    box.setDefaultButton(saveAsButton);
    box.exec();
    return box.clickedButton() == overwriteButton ? ConflictResolution::Overwrite
           : box.clickedButton() == saveAsButton  ? ConflictResolution::SaveAs
                                                  : ConflictResolution::Cancel;
}

/// Returns true if the user selects Discard, or selects Save and `saveCallback` succeeds.
bool askToSave(QWidget* parent, Session& session, const Text& question, const QString& details,
               const std::function<bool()>& saveCallback)
{
    QMessageBox box(QMessageBox::Question, toQString(session.getLab().title),
                    toQString(question.withArguments(toText(getDisplayName(session.getDocument())))),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(details);
    const int clickedButton = box.exec();
    return clickedButton == QMessageBox::Discard || (clickedButton == QMessageBox::Save && saveCallback());
}

bool confirmDiscardAnswers(QWidget* parent, Session& session)
{
    return !session.getLessonController().hasUnsavedResponses() ||
           askToSave(parent, session, Text::tr("Save your answers to “%1”?"), {},
                     [&] { return exportAnswers(parent, session); });
}

bool saveDocumentTo(QWidget* parent, Document& document, const QString& path)
{
    document.refreshFileState();
    if (document.getFileState() == Document::FileState::Changed && QFileInfo(path) == QFileInfo(document.getPath())) {
        const ConflictResolution resolution = askConflictResolution(parent, document);
        if (resolution != ConflictResolution::Overwrite)
            return resolution == ConflictResolution::SaveAs && saveDocumentAs(parent, document);
    }
    try {
        document.save(path);
        addRecentFile(document.getPath());
        return true;
    } catch (const Error& error) {
        showError(parent, error.getMessage());
        return false;
    }
}

} // namespace

QString getExperimentFileFilter()
{
    return toQString(Text::tr("Experiments (%1)").withArguments("*.json *.JSON"));
}

QString getDisplayName(const Document& document)
{
    if (!document.getPath().isEmpty())
        return QFileInfo(document.getPath()).fileName();
    return toQString(document.getExperiment()->getDisplayTitle()).simplified();
}

bool saveDocument(QWidget* parent, Document& document)
{
    return document.getPath().isEmpty() ? saveDocumentAs(parent, document)
                                        : saveDocumentTo(parent, document, document.getPath());
}

bool saveDocumentAs(QWidget* parent, Document& document)
{
    const QString name = document.getPath().isEmpty()
                             ? QString::fromStdString(document.getExperiment()->lab->id + '-' + document.getPresetId())
                             : QFileInfo(document.getPath()).fileName();
    // The desktop associates the extension ".impetus.json" with Impetus.
    const QString path =
        askSavePath(parent, toQString(Text::tr("Save experiment")), {{getExperimentFileFilter(), "impetus.json"}},
                    name.endsWith(u'-') ? name.chopped(1) : name);
    return !path.isEmpty() && saveDocumentTo(parent, document, path);
}

bool confirmDiscard(QWidget* parent, Session& session, const ExperimentDocument& replacement)
{
    Document& document = session.getDocument();
    document.refreshFileState();
    if (document.losesWorkIfReplacedBy(replacement) &&
        !askToSave(parent, session, Text::tr("Save your changes to “%1”?"), describeFileState(document),
                   [&] { return saveDocument(parent, document); }))
        return false;
    return confirmDiscardAnswers(parent, session);
}

bool confirmLessonEdit(QWidget* parent, Session& session)
{
    if (!confirmDiscardAnswers(parent, session))
        return false;
    session.getLessonController().markSaved();
    return true;
}

bool confirmHistoryMove(QWidget* parent, Session& session, Document::HistoryDirection direction)
{
    const std::optional<Document::HistoryTarget> target = session.getDocument().peekHistory(direction);
    if (target && target->replacesDocument)
        return confirmDiscard(parent, session, *target->content);
    return !target || !target->editsLesson || confirmLessonEdit(parent, session);
}

QStringList getRecentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    constexpr int maxRecentFileCount = 8;
    QStringList paths = getRecentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentFiles", paths.mid(0, maxRecentFileCount));
}

} // namespace impetus
