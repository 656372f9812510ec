#pragma once

#include "cli/Arguments.h"
#include "io/Table.h"

namespace impetus {

QStringList getImageExtensions();
QStringList getTableExtensions();

/// Validates a command's output paths before the run. Throws InputError for an unsupported extension, a duplicate path
/// or a path equal to the source, and RunError for a path that is not writable.
class OutputPaths {
public:
    /// `sourcePath` is empty for a preset.
    OutputPaths(const Arguments& arguments, QString sourcePath)
        : arguments_(arguments), sourcePath_(std::move(sourcePath))
    {
    }

    /// Reserves and returns the path of `option`, which may be given at most once.
    std::optional<QString> reserveOptionPath(const QString& option, const QStringList& extensions);
    void reservePath(const QString& option, const QString& path, const QStringList& extensions);

private:
    const Arguments& arguments_;
    QString sourcePath_;
    QStringList reservedPaths_;
};

bool isWorkbookPath(const QString& path);

/// Saves `table` as CSV or as a workbook, depending on the extension of `path`.
void saveTable(const QString& path, const Table& table, const ProgressCallback& reportProgress);

} // namespace impetus
