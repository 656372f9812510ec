#include "gui/common/Dialogs.h"

#include "io/MessageFormatter.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

#include <ranges>

namespace impetus {
namespace {

QString askPath(QFileDialog& dialog)
{
    const QString documentsDirectory = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString directory = QSettings().value("folder", documentsDirectory).toString();
    dialog.setDirectory(QFileInfo::exists(directory) ? directory : QDir::homePath());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace

void showError(QWidget* parent, const Text& message)
{
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), toQString(message), QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askPath(dialog);
}

QString askDirectory(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return askPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const std::vector<FileType>& types, const QString& stem)
{
    const auto hasExtension = [&](const QString& name) {
        return std::ranges::any_of(types, [&](const FileType& type) {
            return name.endsWith(u'.' + type.extension.section(u'.', -1), Qt::CaseInsensitive);
        });
    };
    const QStringList filters = types | std::views::transform(&FileType::filter) | std::ranges::to<QStringList>();
    for (QString name = hasExtension(stem) ? stem : stem + u'.' + types.front().extension;;) {
        QFileDialog dialog(parent, title, {}, filters.join(";;"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(types.front().extension);
        QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
            dialog.setDefaultSuffix(types[std::max<qsizetype>(0, filters.indexOf(filter))].extension);
        });
        dialog.selectFile(name);
        name = askPath(dialog);
        if (name.isEmpty() || hasExtension(name))
            return name;
        // Qt treats the "5 m" of "Drop from 1.5 m" as an extension. If the extended `name` exists, the dialog reopens,
        // because only the dialog confirms an overwrite.
        name += u'.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(name))
            return name;
    }
}

} // namespace impetus
