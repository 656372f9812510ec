#include "io/SaveFile.h"

#include "io/MessageFormatter.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <system_error>

namespace impetus {

namespace {

void openForSaving(QSaveFile& file)
{
    if (file.open(QIODevice::WriteOnly))
        return;
    const QString directory = QFileInfo(file.fileName()).path();
    throw createWriteError(
        file.fileName(),
        QFileInfo::exists(directory)
            ? toText(file.errorString())
            : Text::tr("the directory %1 does not exist").withArguments(toText(QDir::toNativeSeparators(directory))));
}

} // namespace

RunError createWriteError(const QString& path, const Text& cause)
{
    return RunError{
        Text::tr("%1 could not be written: %2.").withArguments(toText(QDir::toNativeSeparators(path)), cause)};
}

void requireWritable(const QString& path)
{
    QSaveFile file(path);
    openForSaving(file);
}

void saveFile(const QString& path, const std::function<void(const ByteSink&)>& writeContent)
{
    QSaveFile file(path);
    openForSaving(file);
    // After a partial write, Qt's own description is "Unknown error".
    const auto requireWritten = [&](bool succeeded) {
        if (!succeeded)
            throw createWriteError(path, std::generic_category().message(errno));
    };
    writeContent([&](std::string_view bytes) {
        requireWritten(file.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes));
    });
    requireWritten(file.flush()); // commit() alone reports success on a full disk
    if (!file.commit())
        throw createWriteError(path, toText(file.errorString()));
}

void saveFile(const QString& path, std::string_view bytes)
{
    saveFile(path, [&](const ByteSink& write) { write(bytes); });
}

} // namespace impetus
