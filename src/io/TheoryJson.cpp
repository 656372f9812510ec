#include "io/TheoryJson.h"

#include "run/TheoryEvaluator.h"

namespace impetus {

namespace {

constexpr std::size_t maxTheoryEntryCount = 100;

Theory::Variable readTheoryVariable(const JsonReader& entry)
{
    static const ParamSpec limitSpec{.validRange = {-1e100, 1e100}};
    enum Key { Symbol, Property, Minimum, Maximum };
    const std::vector<JsonReader> members = entry.getMembers({"symbol", "property", "min", "max"});
    const auto readLimit = [&](Key key, double defaultValue) {
        return members[key].isPresent() ? members[key].readValue(limitSpec) : defaultValue;
    };
    const Range range{readLimit(Minimum, -infinity), readLimit(Maximum, infinity)};
    if (range.empty())
        entry.reject(Text::tr("“min” (%1) must not exceed “max” (%2).").withArguments(range.low, range.high));
    return {members[Symbol].readString(), members[Property].readString(), range};
}

Theory::Formula readTheoryFormula(const JsonReader& entry)
{
    static const ParamSpec toleranceSpec{.validRange = {1e-15, 1}};
    enum Key { ObservableKey, Value, If, From, Until, Tolerance };
    const std::vector<JsonReader> members =
        entry.getMembers({"observable", "value", "if", "from", "until", "tolerance"});
    return {members[ObservableKey].readString(),
            members[Value].readString(),
            members[If].readOptionalString(),
            members[From].readOptionalString(),
            members[Until].readOptionalString(),
            members[Tolerance].isPresent() ? members[Tolerance].readValue(toleranceSpec)
                                           : Theory::Formula::defaultTolerance};
}

std::string encodeTheoryVariable(const Theory::Variable& variable)
{
    json::Members members{{"symbol", json::encodeString(variable.symbol)},
                          {"property", json::encodeString(variable.propertyKey)}};
    for (const auto& [key, limit] : {std::pair("min", variable.range.low), std::pair("max", variable.range.high)}) {
        if (std::isfinite(limit))
            members.emplace_back(key, json::encodeNumber(limit));
    }
    return json::encodeObject(members);
}

std::string encodeTheoryFormula(const Theory::Formula& formula)
{
    json::Members members{{"observable", json::encodeString(formula.observableKey)},
                          {"value", json::encodeString(formula.value)}};
    json::appendOptionalString(members, "if", formula.condition);
    json::appendOptionalString(members, "from", formula.startTime);
    json::appendOptionalString(members, "until", formula.endTime);
    if (formula.tolerance != Theory::Formula::defaultTolerance)
        members.emplace_back("tolerance", json::encodeNumber(formula.tolerance));
    return json::encodeObject(members);
}

} // namespace

void readTheory(const JsonReader& root, Experiment& experiment)
{
    const JsonReader object = root.getMember("theory");
    if (!object.isPresent())
        return;
    enum Key { Enabled, Variables, Definitions, Formulas };
    const std::vector<JsonReader> members = object.getMembers({"enabled", "variables", "definitions", "formulas"});
    Theory& theory = experiment.dashboard.theory;
    if (members[Variables].isPresent())
        theory.variables = members[Variables].readElements(maxTheoryEntryCount, readTheoryVariable);
    if (members[Definitions].isPresent())
        theory.definitions =
            members[Definitions].readElements(maxTheoryEntryCount, std::mem_fn(&JsonReader::readString));
    theory.formulas = members[Formulas].readElements(maxTheoryEntryCount, readTheoryFormula);
    if (members[Enabled].readBoolean(true)) {
        theory.scene = std::make_shared<const SceneDefinition>(experiment.scene);
        root.withPathContext([&] { const TheoryEvaluator validated(experiment); });
    }
}

void appendTheoryMember(const Experiment& experiment, json::Members& members)
{
    using enum json::Layout;
    const Theory& theory = experiment.dashboard.theory;
    if (theory == Theory())
        return;
    const json::Members fields{{"enabled", json::encodeBoolean(isTheoryApplicable(experiment))},
                               {"variables", json::encodeEach(theory.variables, encodeTheoryVariable, MultiLine)},
                               {"definitions", json::encodeEach(theory.definitions, json::encodeString, MultiLine)},
                               {"formulas", json::encodeEach(theory.formulas, encodeTheoryFormula, MultiLine)}};
    members.emplace_back("theory", json::encodeObject(fields, MultiLine));
}

} // namespace impetus
