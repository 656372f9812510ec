#include "gui/window/RecoveryPrompt.h"

#include "gui/window/MainWindow.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

namespace impetus {

namespace {

struct RecoveryCandidate {
    QString path;
    std::optional<AutosaveRecord> record; ///< Empty if the file cannot be read.
    QString description;                  ///< The lab and the document's name, or else the read error.
};

RecoveryCandidate readRecoveryCandidate(const QString& path, const Labs& labs)
{
    try {
        AutosaveRecord record = readAutosaveRecord(path, labs);
        const LoadedDocument& source = record.document;
        const Text name =
            source.path.isEmpty() ? source.experiment.getDisplayTitle() : toText(QFileInfo(source.path).fileName());
        const QString description = toQString(Text::tr("%1: %2").withArguments(source.experiment.lab->title, name));
        return {path, std::move(record), description.simplified().left(120)};
    } catch (const Error& error) {
        return {path, std::nullopt, "\n⚠ " + toQString(error.getMessage())};
    }
}

/// `files` is not empty, and lists the readable files first.
QMessageBox::ButtonRole askToRestore(QWidget* parent, const std::vector<RecoveryCandidate>& files,
                                     const QDateTime& time)
{
    QStringList lines{toQString(Text::tr("Impetus was not closed properly. There is unsaved work from %1.")
                                    .withArguments(toText(QLocale().toString(time, QLocale::ShortFormat)))),
                      {}};
    for (const RecoveryCandidate& file : files)
        lines << file.description;
    QMessageBox box(QMessageBox::Question, toQString(Text::tr("Unsaved work")), lines.join(u'\n'), QMessageBox::Discard,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setShortcut({}); // the dialog can open while the user is typing
    QPushButton* postponeButton = box.addButton(toQString(Text::tr("Ask me next time")), QMessageBox::RejectRole);
    box.setEscapeButton(postponeButton);
    const bool restorable = files.front().record.has_value();
    box.setDefaultButton(restorable ? box.addButton(toQString(Text::tr("Bring it back")), QMessageBox::AcceptRole)
                                    : postponeButton);
    box.exec();
    return box.buttonRole(box.clickedButton());
}

} // namespace

RecoveryPrompt::RecoveryPrompt(MainWindow& window, AutosaveManager& autosaveManager)
    : QObject(&window), window_(window), autosaveManager_(autosaveManager)
{
    scanTimer_.setInterval(AutosaveScanner::scanInterval);
    connect(&scanTimer_, &QTimer::timeout, this, [this] {
        if (!isUserBusy())
            offerAbandonedAutosaves();
    });
}

bool RecoveryPrompt::isUserBusy() const
{
    return !window_.isVisible() || ThemeManager::isProjectorMode() || QApplication::activeModalWidget() ||
           QApplication::activePopupWidget() || QApplication::mouseButtons() != Qt::NoButton;
}

void RecoveryPrompt::offerAbandonedAutosaves()
{
    scanTimer_.stop();
    for (const AbandonedAutosave& abandoned : scanner_.scanDirectories())
        offerAutosave(abandoned);
    scanTimer_.start();
}

void RecoveryPrompt::offerAutosave(const AbandonedAutosave& abandoned)
{
    std::vector<RecoveryCandidate> files;
    for (const QFileInfo& file : abandoned.getFiles()) {
        if (QFile::exists(file.filePath())) // another window may have restored it since the scan
            files.push_back(readRecoveryCandidate(file.filePath(), window_.getLabs()));
    }
    if (files.empty())
        return;
    std::ranges::stable_partition(files, [](const RecoveryCandidate& file) { return file.record.has_value(); });
    const QMessageBox::ButtonRole role = askToRestore(&window_, files, abandoned.getFiles().front().lastModified());
    QStringList obsoletePaths;
    for (const RecoveryCandidate& file : files) {
        // A restored file is removed only once this process has its own autosave of it.
        if (role == QMessageBox::DestructiveRole || (role == QMessageBox::AcceptRole && file.record &&
                                                     window_.restoreAutosave(*file.record) && autosaveManager_.flush()))
            obsoletePaths << file.path;
    }
    abandoned.removeFiles(obsoletePaths);
}

} // namespace impetus
