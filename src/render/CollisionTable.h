#pragma once

#include "io/Numbers.h"
#include "render/ExportPainters.h"
#include "run/CollisionRecord.h"

namespace impetus {

/// The quantities before and after a collision.
struct CollisionTable {
    /// Notation::Plain also selects the ASCII minus, which is the only one that spreadsheets parse.
    CollisionTable(const CollisionRecord& collision, const Experiment& experiment, Notation notation);

    QString plainText; ///< Tab-separated.
    QString html;

    PaintFunction createPainter() const;
};

} // namespace impetus
