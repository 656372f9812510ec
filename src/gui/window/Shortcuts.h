#pragma once

class QWidget;

namespace impetus {

/// Opens a dialog that lists the shortcuts of `window`, of the scene and of the charts.
void showShortcuts(QWidget& window);

} // namespace impetus
