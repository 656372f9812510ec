#pragma once

#include "model/Text.h"

#include <QString>

class QWidget;

namespace impetus {

void showError(QWidget* parent, const Text& message);

/// Each returns an empty path if the user cancels. All start in the last used directory.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QString askDirectory(QWidget* parent, const QString& title);

struct FileType {
    QString filter;
    QString extension;
};

/// Appends the extension of the selected type to a file name that does not end in the last component of any.
QString askSavePath(QWidget* parent, const QString& title, const std::vector<FileType>& types, const QString& stem);

} // namespace impetus
