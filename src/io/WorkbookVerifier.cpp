#include "io/WorkbookVerifier.h"

#include <QRegularExpression>

#include <zip.h>

#include <memory>

namespace impetus {

namespace {

struct XmlPartSummary {
    bool isClosed = false;
    std::size_t cellCount = 0;
};

/// Scans for tags without parsing: a sheet can have 700 MB, and every "<" in text is escaped.
XmlPartSummary scanXmlPart(zip_t* archive, zip_int64_t index)
{
    constexpr qsizetype chunkSize = 1 << 20;
    constexpr qsizetype maxTagLength = 64;
    static const QRegularExpression firstElement(R"(<([\w:]+))");
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> part(zip_fopen_index(archive, index, 0), zip_fclose);
    if (!part)
        return {};

    XmlPartSummary summary;
    QByteArray rootName;
    QByteArray text; // the end of the previous chunk, and this one
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    for (zip_int64_t size = 0; (size = zip_fread(part.get(), chunk.data(), chunkSize)) > 0;) {
        text = text.right(maxTagLength);
        summary.cellCount -= text.count("<c ");
        text.append(chunk.constData(), size);
        summary.cellCount += text.count("<c ");
        if (rootName.isEmpty())
            rootName = firstElement.match(QString::fromUtf8(text.left(256))).captured(1).toUtf8();
    }
    summary.isClosed = text.trimmed().endsWith("</" + rootName + '>');
    return summary;
}

} // namespace

bool isWorkbookComplete(const QString& path, std::size_t cellCount)
{
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(qUtf8Printable(path), ZIP_RDONLY, nullptr),
                                                           zip_discard);
    if (!archive)
        return false;
    const zip_int64_t sheetIndex = zip_name_locate(archive.get(), "xl/worksheets/sheet1.xml", 0);
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const XmlPartSummary part = scanXmlPart(archive.get(), index);
        if (!part.isClosed || (index == sheetIndex && part.cellCount != cellCount))
            return false;
    }
    return sheetIndex >= 0;
}

} // namespace impetus
