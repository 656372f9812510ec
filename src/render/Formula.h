#pragma once

#include <QColor>
#include <QImage>
#include <QString>

namespace impetus {

/// Renders `formula`, written in a subset of TeX: ^, _, { }, \frac, \sqrt, \text, \quad, and \( \) for scaled
/// parentheses. Other characters are literal.
QImage renderFormula(const QString& formula, int fontPixels, const QColor& foreground, double devicePixelRatio);

} // namespace impetus
