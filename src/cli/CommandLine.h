#pragma once

#include "model/Lab.h"

#include <QLocale>
#include <QStringList>

#include <functional>
#include <iosfwd>

namespace impetus {

enum ExitStatus { ExitSuccess = 0, ExitFailure = 1, ExitInvalidInput = 2 };

struct Console {
    std::ostream& out; ///< Results.
    std::ostream& err; ///< Messages and progress.
};

/// Whether `arguments`, which exclude the program name, select the command line instead of the GUI.
bool isCommand(const QStringList& arguments);

/// Whether the command renders, and so needs a QApplication. Other commands start faster without one.
bool requiresRendering(const QStringList& arguments);

ExitStatus runCommand(const QStringList& arguments, const Labs& labs, Console console);

struct WindowRequest {
    QString source;
    bool play = false;
    std::optional<QLocale> locale;
};

/// Throws InputError.
WindowRequest parseWindowRequest(const QStringList& arguments);

/// Calls `function`, and converts an Error into a message on `console.err` and an exit status.
ExitStatus runWithErrorReporting(Console console, const std::function<void()>& function);

} // namespace impetus
