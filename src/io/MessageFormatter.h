#pragma once

#include "io/Numbers.h"
#include "model/Units.h"

#include <QString>

namespace impetus {

/// Translates `text` and substitutes its arguments. The result is plain text.
QString toQString(const Text& text, Notation notation = Notation::Typeset);
/// The same, on one line of bounded length, for a menu, a list or a label.
QString toLabelString(const Text& text);

inline Text toText(const QString& verbatim)
{
    return verbatim.toStdString();
}

} // namespace impetus
