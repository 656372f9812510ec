#pragma once

#include "model/FreeBodyDiagram.h"
#include "render/PaintContext.h"

namespace impetus {

/// How a textbook writes and draws one kind of force.
struct ForceNotation {
    Text symbol; ///< An underscore starts the subscript.
    Text name;
    Rgb color = 0;
};

const ForceNotation& getForceNotation(FreeBodyDiagram::Kind kind);

/// An italic letter with a subscript, followed by upright text such as " = 9.81 N".
struct SymbolLabel {
    QString letter;
    QString subscript;
    QString suffix;

    /// `symbol` is written as in ForceNotation. A `number` above 0 is added to the subscript.
    static SymbolLabel create(const Text& symbol, int number = 0);
    /// The symbol of the component along `axis`.
    SymbolLabel withAxis(QChar axis) const;
    SymbolLabel withValue(const Text& value) const;

    QSizeF computeSize(const QFont& font) const;
    /// Paints the label from the left edge of `box`, on a translucent backing.
    void paint(const PaintContext& context, const QRectF& box, const QColor& color) const;
};

} // namespace impetus
