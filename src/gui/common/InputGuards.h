#pragma once

class QComboBox;
class QWidget;

namespace impetus {

/// Lets the user change the selection of `comboBox` only in its popup, which the Up and Down keys then open.
/// Use it where a selection discards data, so that an accidental wheel or key event has no effect.
void requirePopupSelection(QComboBox& comboBox);

/// Commits the uncommitted text of the focused line edit in the window of `widget`.
void commitPendingInput(const QWidget& widget);

} // namespace impetus
