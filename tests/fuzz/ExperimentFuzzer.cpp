// Invariant: an input is either rejected with a message, or it round-trips through serialisation and its simulation
// returns from every call that has a deadline, with finite values.

#include "app/BuiltInLabs.h"
#include "io/ExperimentFile.h"
#include "io/LessonText.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "physics/Random.h"
#include "run/SimulationRunner.h"

#include <QRegularExpression>

using namespace impetus;

namespace {

void requireCondition(bool condition)
{
    if (!condition)
        std::abort();
}

void simulateLessonStep(const ExperimentDocument& document, std::size_t stepIndex)
{
    const Experiment scene = document.getStepScene(stepIndex);
    SimulationRunner runner(std::make_shared<const Experiment>(scene));
    for (const double fraction : {0.0, 0.3, 1.0}) {
        runner.advance(fraction * scene.duration, Clock::now() + std::chrono::milliseconds(3));
        const Snapshot snapshot = runner.createSnapshot();
        const Energy& energy = snapshot.state.energy;
        requireCondition(
            std::isfinite(energy.getTotal() + energy.dissipated + energy.work + snapshot.state.centreOfMass.x));
        for (const auto& [id, value] : snapshot.analysis.measures)
            requireCondition(!std::isnan(value));
        requireCondition(std::isfinite(scene.lab->createOverlay(snapshot).bounds.getMaxExtent()));
        if (stepIndex < document.steps.size())
            gradeResponse(document.steps[stepIndex],
                          {snapshot.experiment, 0, document.steps[stepIndex].computeExpectedValue(snapshot)}, 0);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

/// 70% of mutations replace one number by a value of any magnitude, so that the input parses and reaches the solvers.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    static const QRegularExpression numberPattern(R"((?<=: )-?\d[\d.e+-]*)");
    Random random(seed);
    QString text = QString::fromLatin1(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QList<QRegularExpressionMatch> numbers;
    for (const QRegularExpressionMatch& match : numberPattern.globalMatch(text))
        numbers << match;
    if (numbers.isEmpty() || random.generateUniform() < 0.3)
        return LLVMFuzzerMutate(data, size, maxSize);
    const QRegularExpressionMatch& original =
        numbers[static_cast<qsizetype>(random.generateUniform() * numbers.size())];
    const double exponent =
        std::round(std::pow(random.generateInRange(-1, 1), 7) * 320 + random.generateInRange(-4, 4));
    const double mutationSelector = random.generateUniform();
    const double value = mutationSelector < 0.1 ? 0
                         : mutationSelector < 0.15
                             ? -original.captured().toDouble()
                             : std::pow(10, exponent) * (mutationSelector < 0.6 ? original.captured().toDouble() : 1);
    const QByteArray bytes =
        text.replace(original.capturedStart(), original.capturedLength(), QString::number(value, 'g', 17))
            .toLatin1()
            .left(static_cast<qsizetype>(maxSize));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const Labs labs = collectLabs(getBuiltInLabs());
    std::optional<ExperimentDocument> document;
    try {
        document = parseExperiment(QByteArray(data, static_cast<qsizetype>(size)), labs);
    } catch (const InputError& error) {
        requireCondition(!toQString(error.getMessage()).isEmpty());
        return 0;
    }
    const std::string saved = serialiseDocument(*document);
    requireCondition(serialiseDocument(parseExperiment(QByteArray::fromStdString(saved), labs)) == saved);
    try {
        simulateLessonStep(*document, size % (document->steps.size() + 1));
    } catch (const RunError& error) {
        requireCondition(!toQString(error.getMessage()).isEmpty());
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
