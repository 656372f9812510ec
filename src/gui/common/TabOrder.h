#pragma once

class QWidget;

namespace impetus {

/// Sets the tab order of the descendants of `root` to their layout order instead of their creation order.
void orderTabStops(QWidget& root);

} // namespace impetus
