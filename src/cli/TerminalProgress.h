#pragma once

#include "run/SimulationRunner.h"

#include <iosfwd>

namespace impetus {

/// Prints the percentage and the remaining time on one terminal line, starting one second after construction.
class TerminalProgress {
public:
    TerminalProgress(std::ostream& err, double total) : err_(err), total_(total) {}
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;
    ~TerminalProgress();

    ProgressCallback createCallback()
    {
        return [this](double completed) { printProgress(completed); };
    }

private:
    void printProgress(double completed);

    std::ostream& err_;
    double total_;
    Clock::time_point startTime_ = Clock::now();
    Clock::time_point nextUpdateTime_ = startTime_ + std::chrono::seconds(1);
    bool hasPrinted_ = false;
};

} // namespace impetus
