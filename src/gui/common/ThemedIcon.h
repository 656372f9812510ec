#pragma once

#include <QIcon>

namespace impetus {

/// Returns resources/icons/`name`.svg as a scalable icon in the theme's foreground colour.
QIcon createThemedIcon(const QString& name);

} // namespace impetus
