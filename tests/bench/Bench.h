#pragma once

#include "support/MainWindowFixture.h"

namespace impetus::test {

double getElapsedSeconds(Clock::time_point start);

/// Writes a temporary experiment file for `lab` and returns its path. `parameters` and `extraMembers` are JSON members.
QString writeSceneFile(const QString& name, const QString& lab, const QString& parameters,
                       const QString& extraMembers = {});
QString writeGasFile(int count);
QString writeGalaxyFile(int count);

/// Plays `sources` at 1920×1080 with charts updating. Empty `sources` selects every preset and four large systems.
void benchmarkFrameRate(QStringList sources);
/// Prints the maximum duration of 40 seeks to random times, after one hour of playback time.
void benchmarkSeekTime();
/// Prints the latency of each feature in the GUI and the CLI, for increasing input sizes.
void benchmarkLatency();
/// Prints the resident memory at the start and during `minutes` of playback, and the CPU time while paused.
void benchmarkMemory(const QString& source, double minutes);

} // namespace impetus::test
