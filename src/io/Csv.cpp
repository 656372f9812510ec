#include "io/Numbers.h"
#include "io/SaveFile.h"
#include "io/Table.h"

namespace impetus {

void saveCsv(const QString& path, const Table& table, CsvDialect dialect, const ProgressCallback& reportProgress)
{
    saveFile(path, [&](const ByteSink& write) {
        QStringList headings = table.headings;
        for (QString& heading : headings) {
            if (heading.contains(u'"') || heading.contains(u',') || heading.contains(u';') ||
                heading != heading.simplified())
                heading = u'"' + heading.replace("\"", "\"\"") + u'"';
        }
        // Excel detects UTF-8 only if the file begins with a byte-order mark.
        write((QChar(QChar::ByteOrderMark) + headings.join(QLatin1Char(dialect.separator)) + u'\n').toStdString());

        std::string line;
        const auto writeRow = [&](Table::Row cells) {
            line.clear();
            for (const std::optional<double>& cell : cells) {
                if (cell)
                    appendRoundTripNumber(line, *cell);
                line += dialect.separator;
            }
            line.back() = '\n';
            std::ranges::replace(line, '.', dialect.decimalMark);
            write(line);
        };
        table.generateRows(writeRow, reportProgress);
    });
}

} // namespace impetus
