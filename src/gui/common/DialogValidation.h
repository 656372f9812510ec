#pragma once

#include "io/MessageFormatter.h"
#include "model/Error.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace impetus {

/// Calls `parseFields`, and shows in `note` what it returns or the InputError that it throws. An error disables OK.
template <std::invocable Parser>
void validateDialog(QDialogButtonBox& buttons, QLabel& note, Parser parseFields)
{
    try {
        note.setText(toQString(parseFields()).trimmed());
        buttons.button(QDialogButtonBox::Ok)->setEnabled(true);
    } catch (const InputError& error) {
        note.setText(toQString(error.getMessage()));
        buttons.button(QDialogButtonBox::Ok)->setEnabled(false);
    }
}

} // namespace impetus
