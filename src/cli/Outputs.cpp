#include "cli/Outputs.h"

#include "io/MessageFormatter.h"
#include "io/SaveFile.h"
#include "model/Error.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace impetus {

namespace {

/// The absolute path of the file that writing to `path` would create or replace.
QString resolveLinks(const QString& path)
{
    constexpr int maxLinkCount = 40; // bounds a symbolic link cycle
    QFileInfo file(path);
    for (int count = 0; count < maxLinkCount && file.isSymLink(); ++count)
        file.setFile(file.symLinkTarget());
    return QDir(file.dir().canonicalPath()).filePath(file.fileName());
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code ignored; // a file that does not exist yet has only its path
    return first == second || std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), ignored);
}

} // namespace

QStringList getImageExtensions()
{
    return {".png", ".svg", ".pdf"};
}

QStringList getTableExtensions()
{
    return {".csv", ".xlsx"};
}

std::optional<QString> OutputPaths::reserveOptionPath(const QString& option, const QStringList& extensions)
{
    std::optional<QString> path = arguments_.getSingleValue(option);
    if (path)
        reservePath(option, *path, extensions);
    return path;
}

void OutputPaths::reservePath(const QString& option, const QString& path, const QStringList& extensions)
{
    const QFileInfo file(path);
    if (!extensions.contains(u'.' + file.suffix(), Qt::CaseInsensitive))
        throw InputError(
            Text::tr("%1: the name “%2” must end in %3.")
                .withArguments(Arguments::formatOptionName(option), toText(path), toText(extensions.join(" | "))));
    requireWritable(path);
    const QString target = resolveLinks(path);
    if (std::ranges::any_of(reservedPaths_, [&](const QString& other) { return isSameFile(other, target); }))
        throw InputError(Text::tr("Two outputs would be written to “%1”.").withArguments(toText(path)));
    if (option != u"save" && !sourcePath_.isEmpty() && isSameFile(sourcePath_, target))
        throw InputError(Text::tr("%1: “%2” is the experiment file itself, which would be overwritten.")
                             .withArguments(Arguments::formatOptionName(option), toText(path)));
    reservedPaths_ << target;
}

bool isWorkbookPath(const QString& path)
{
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

void saveTable(const QString& path, const Table& table, const ProgressCallback& reportProgress)
{
    if (isWorkbookPath(path))
        saveWorkbook(path, table, reportProgress);
    else
        saveCsv(path, table, {}, reportProgress);
}

} // namespace impetus
