#include "run/TheoryEvaluator.h"

#include "model/Error.h"
#include "model/IdLookup.h"
#include "model/PropertyEdits.h"
#include "model/SceneComparison.h"

#include <format>
#include <ranges>

namespace impetus {

namespace {

PropertyValue readVariable(const Experiment& experiment, const Theory::Variable& variable)
{
    const PropertyPath path = findPropertyPath(experiment, variable.propertyKey);
    path.requireExistence(experiment);
    return {path, path.getValue(experiment)};
}

void addDefinition(ExpressionSet& expressions, const std::string& definition)
{
    const std::size_t equalsIndex = definition.find('=');
    if (equalsIndex == std::string::npos)
        rejectKey(definition, "a = g * sin(theta)");
    std::string symbol = definition.substr(0, equalsIndex);
    symbol.erase(symbol.find_last_not_of(' ') + 1).erase(0, symbol.find_first_not_of(' '));
    const std::size_t startIndex = std::min(definition.find_first_not_of(' ', equalsIndex + 1), definition.size());
    expressions.addDefinition(symbol, definition.substr(startIndex));
}

template <typename Entries, typename Visitor>
void forEachEntry(const char* listKey, const Entries& entries, Visitor visitEntry)
{
    for (const auto& [index, entry] : std::views::enumerate(entries))
        withErrorContext(std::format("theory.{}.{}", listKey, index), [&] { visitEntry(entry); });
}

} // namespace

TheoryEvaluator::TheoryEvaluator(const Experiment& experiment)
{
    const Theory& theory = experiment.dashboard.theory;
    forEachEntry("variables", theory.variables, [&](const Theory::Variable& variable) {
        expressions_.addConstant(variable.symbol, readVariable(experiment, variable).value);
    });
    forEachEntry("definitions", theory.definitions, std::bind_front(addDefinition, std::ref(expressions_)));
    forEachEntry("formulas", theory.formulas,
                 [&](const Theory::Formula& formula) { formulas_.push_back(compileFormula(experiment, formula)); });
}

TheoryEvaluator::Formula TheoryEvaluator::compileFormula(const Experiment& experiment, const Theory::Formula& source)
{
    const Observable observable = findExistingObservable(experiment, source.observableKey);
    if (std::ranges::contains(formulas_, observable, &Formula::observable))
        throw InputError(Text::tr("“%1” is given twice.").withArguments(source.observableKey));
    const auto evaluateOr = [&](const std::string& expression, double defaultValue) {
        return expression.empty() ? defaultValue : expressions_.evaluateConstant(expression);
    };
    const Range interval{evaluateOr(source.startTime, 0), evaluateOr(source.endTime, infinity)};
    const bool holds = std::abs(evaluateOr(source.condition, 1)) > 0 && interval.low <= interval.high; // false for NaN
    Formula formula{.observable = observable,
                    .key = observable.getKey(experiment),
                    .expressionIndex = expressions_.addExpression(source.value),
                    .interval = holds ? interval : Range(),
                    .tolerance = source.tolerance};

    constexpr int sampleCount = 23; // a prime, so that the samples rarely all fall on the zeros of an oscillation
    for (int i = 0; holds && i <= sampleCount; ++i) {
        expressions_.setTime(std::lerp(interval.low, interval.clamp(experiment.duration), 1.0 * i / sampleCount));
        if (const double value = expressions_.evaluateExpression(formula.expressionIndex); std::isfinite(value))
            formula.scale = std::max(formula.scale, std::abs(value));
    }
    return formula;
}

void TheoryEvaluator::addValues(double time, AnalysisResults& results) const
{
    const std::scoped_lock guard(mutex_);
    expressions_.setTime(time);
    for (const Formula& formula : formulas_) {
        const double value =
            formula.interval.contains(time) ? expressions_.evaluateExpression(formula.expressionIndex) : NAN;
        if (std::isfinite(value)) // a rounding error at a zero is shown as 0
            results.theoreticalValues[formula.key] =
                std::abs(value) > 1e-12 * std::max(formula.scale, 0.01) ? value : 0;
    }
}

void TheoryEvaluator::addChecks(Snapshot& snapshot) const
{
    constexpr double minTolerance = 1e-8; // for a formula that is always 0
    for (const Formula& formula : formulas_) {
        const auto value = snapshot.analysis.theoreticalValues.find(formula.key);
        if (value == snapshot.analysis.theoreticalValues.end())
            continue;
        const double scale = std::max(formula.scale, std::abs(value->second));
        snapshot.analysis.checks.push_back({.id = formula.key,
                                            .title = formula.observable.getLabel(*snapshot.experiment),
                                            .quantity = formula.observable.spec->quantity,
                                            .expected = value->second,
                                            .measured = formula.observable.evaluate(snapshot),
                                            .tolerance = std::max(formula.tolerance * scale, minTolerance)});
    }
}

bool isTheoryApplicable(const Experiment& experiment)
{
    const Theory& theory = experiment.dashboard.theory;
    if (!theory.scene || theory.scene->bodies.size() != experiment.scene.bodies.size() ||
        theory.scene->links.size() != experiment.scene.links.size())
        return false;
    try {
        std::vector<PropertyValue> values;
        for (const Theory::Variable& variable : theory.variables) {
            const double value = values.emplace_back(readVariable(experiment, variable)).value;
            // A geometric property returns the value that was set only up to rounding.
            if (!(std::abs(variable.range.clamp(value) - value) <= 1e-9 * (1e-3 + std::abs(value))))
                return false;
        }
        if (experiment.scene == *theory.scene)
            return true;
        // Setting a variable makes an omitted field explicit, so the variables are set on both sides.
        Experiment original = experiment;
        original.scene = *theory.scene;
        return isSameSceneWithinRounding(applyProperties(experiment, values).scene,
                                         applyProperties(std::move(original), values).scene);
    } catch (const InputError&) { // a variable no longer exists, or its value does not fit the original scene
        return false;
    }
}

std::shared_ptr<const TheoryEvaluator> createTheoryEvaluator(const Experiment& experiment)
{
    return isTheoryApplicable(experiment) ? std::make_shared<const TheoryEvaluator>(experiment) : nullptr;
}

} // namespace impetus
