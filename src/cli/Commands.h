#pragma once

#include "cli/CommandLine.h"

// Each function takes the arguments that follow the command name, and throws Error on failure.

namespace impetus {

void runListCommand(const QStringList& rawArguments, const Labs& labs, Console console);
void runSweepCommand(const QStringList& rawArguments, const Labs& labs, Console console);
void runExperimentCommand(const QStringList& rawArguments, const Labs& labs, Console console);

} // namespace impetus
