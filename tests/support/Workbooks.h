#pragma once

#include <QStringList>

namespace impetus::test {

QByteArray readWorkbookPart(const QString& path, const char* partName);

/// The text of each element called `name`. Empty unless the XML is well formed.
QStringList readElementTexts(const QByteArray& xml, QStringView name);

} // namespace impetus::test
