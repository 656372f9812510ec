#pragma once

#include <QString>

namespace impetus {

/// Whether every XML part of the workbook at `path` is closed, and its first sheet has `cellCount` cells.
/// libxlsxwriter ignores failed writes to its temporary files, and then reports success for a truncated workbook.
bool isWorkbookComplete(const QString& path, std::size_t cellCount);

} // namespace impetus
