#include "cli/TerminalProgress.h"

#include "io/MessageFormatter.h"

#include <ostream>

namespace impetus {

TerminalProgress::~TerminalProgress()
{
    if (hasPrinted_)
        err_ << '\n';
}

void TerminalProgress::printProgress(double completed)
{
    if (Clock::now() < nextUpdateTime_)
        return;
    nextUpdateTime_ = Clock::now() + std::chrono::milliseconds(500);
    hasPrinted_ = true;
    const double remainingSeconds =
        std::chrono::duration<double>(Clock::now() - startTime_).count() * (total_ - completed) / completed;
    const double percent = std::floor(100 * completed / total_);
    const Text line = completed > 0 && remainingSeconds >= 1
                          ? Text::tr("Running: %1%, about %2 left")
                                .withArguments(percent, formatQuantity(remainingSeconds, Quantity::Time, 2))
                          : Text::tr("Running: %1%").withArguments(percent);
    err_ << '\r' << toQString(line, Notation::Plain).leftJustified(60).toStdString() << std::flush;
}

} // namespace impetus
