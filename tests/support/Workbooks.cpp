#include "support/Workbooks.h"

#include <QXmlStreamReader>

#include <zip.h>

#include <memory>

namespace impetus::test {

QByteArray readWorkbookPart(const QString& path, const char* partName)
{
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(qUtf8Printable(path), ZIP_RDONLY, nullptr),
                                                           zip_discard);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> part(
        archive ? zip_fopen(archive.get(), partName, 0) : nullptr, zip_fclose);
    QByteArray bytes(1 << 22, '\0');
    return bytes.left(part ? zip_fread(part.get(), bytes.data(), bytes.size()) : 0);
}

QStringList readElementTexts(const QByteArray& xml, QStringView name)
{
    QStringList texts;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == name)
            texts << reader.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace impetus::test
