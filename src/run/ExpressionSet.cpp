#include "run/ExpressionSet.h"

#include "model/Error.h"
#include "model/IdLookup.h"
#include "physics/Vec2.h"

#include <muParser.h>

#include <algorithm>
#include <boost/math/special_functions/jacobi_elliptic.hpp>
#include <map>
#include <ranges>

namespace impetus {

namespace {

double computeEllipticK(double modulus)
{
    return std::abs(modulus) < 1 ? std::comp_ellint_1(modulus) : NAN;
}

double computeEllipticF(double amplitude, double modulus)
{
    return std::abs(amplitude) < 1e9 && std::abs(modulus) < 1 ? std::ellint_1(modulus, amplitude) : NAN;
}

double computeJacobiSn(double argument, double modulus)
{
    return std::abs(argument) < 1e9 && std::abs(modulus) < 1 ? boost::math::jacobi_sn(std::abs(modulus), argument)
                                                             : NAN;
}

bool isValidSymbol(std::string_view symbol)
{
    constexpr std::size_t maxLength = 40;
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return !symbol.empty() && symbol.size() <= maxLength && isLetter(symbol.front()) &&
           std::ranges::all_of(symbol, [&](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '_'; });
}

/// muparser reads a single "=" as an assignment, which would change a definition.
bool hasAssignment(std::string expression)
{
    for (const char* comparison : {"==", "<=", ">=", "!="}) {
        for (std::size_t index = 0; (index = expression.find(comparison, index)) != std::string::npos;)
            expression.replace(index, 2, "  ");
    }
    return expression.contains('=');
}

} // namespace

struct ExpressionSet::Implementation {
    struct Symbol {
        double value = 0;
        bool dependsOnTime = false;
    };
    struct Expression {
        std::unique_ptr<mu::Parser> parser = std::make_unique<mu::Parser>();
        bool dependsOnTime = false;
    };

    Implementation()
    {
        prototype.ClearConst();
        prototype.DefineFun("ellipk", computeEllipticK);
        prototype.DefineFun("ellipf", computeEllipticF);
        prototype.DefineFun("sn", computeJacobiSn);
        prototype.DefineFun("floor", +[](double value) { return std::floor(value); });
    }

    Symbol& addSymbol(const std::string& name, Symbol symbol)
    {
        if (!isValidSymbol(name))
            throw InputError(Text::tr("“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, "
                                      "starting with a letter.")
                                 .withArguments(truncateForMessage(name)));
        if (symbols.contains(name) || prototype.GetFunDef().contains(name))
            throw InputError(Text::tr("The symbol “%1” is already defined.").withArguments(name));
        return symbols[name] = symbol;
    }

    Symbol& requireSymbol(const std::string& name)
    {
        if (!symbols.contains(name))
            throw InputError(Text::tr("The symbol “%1” is not defined. The nearest defined symbol is “%2”.")
                                 .withArguments(truncateForMessage(name),
                                                findNearestName(name, {std::from_range, std::views::keys(symbols)})));
        return symbols.at(name);
    }

    Expression compileExpression(const std::string& text)
    {
        Expression expression{std::make_unique<mu::Parser>(prototype)};
        mu::Parser& parser = *expression.parser;
        try {
            parser.SetExpr(text);
            for (const mu::varmap_type used = parser.GetUsedVar(); const std::string& name : std::views::keys(used)) {
                Symbol& symbol = requireSymbol(name);
                parser.DefineVar(name, &symbol.value);
                expression.dependsOnTime |= symbol.dependsOnTime;
            }
            parser.Eval();
        } catch (const mu::ParserError& error) {
            const int lastIndex = std::max(0, static_cast<int>(text.size()) - 1);
            throw InputError(
                Text::tr("The expression “%1” has a syntax error near character %2.")
                    .withArguments(truncateForMessage(text),
                                   1 + (error.GetPos() < 0 ? lastIndex : std::min(error.GetPos(), lastIndex))));
        }
        if (parser.GetNumResults() != 1 || hasAssignment(text))
            throw InputError(
                Text::tr("The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.")
                    .withArguments(truncateForMessage(text)));
        return expression;
    }

    mu::Parser prototype;
    std::map<std::string, Symbol> symbols{{"t", {0, true}}, {"pi", {std::numbers::pi}}, {"deg", {radiansPerDegree}}};
    std::vector<std::pair<Symbol*, Expression>> timeDependentDefinitions;
    std::vector<Expression> expressions;
};

ExpressionSet::ExpressionSet() : implementation_(std::make_unique<Implementation>()) {}

ExpressionSet::~ExpressionSet() = default;

void ExpressionSet::addConstant(const std::string& symbol, double value)
{
    implementation_->addSymbol(symbol, {value});
}

void ExpressionSet::addDefinition(const std::string& symbol, const std::string& expression)
{
    Implementation::Expression compiled = implementation_->compileExpression(expression);
    Implementation::Symbol& added =
        implementation_->addSymbol(symbol, {compiled.parser->Eval(), compiled.dependsOnTime});
    if (compiled.dependsOnTime)
        implementation_->timeDependentDefinitions.emplace_back(&added, std::move(compiled));
}

std::size_t ExpressionSet::addExpression(const std::string& expression)
{
    implementation_->expressions.push_back(implementation_->compileExpression(expression));
    return implementation_->expressions.size() - 1;
}

double ExpressionSet::evaluateConstant(const std::string& expression)
{
    const Implementation::Expression compiled = implementation_->compileExpression(expression);
    if (compiled.dependsOnTime)
        throw InputError(Text::tr("The expression “%1” must not depend on t. Use “from” and “until” to limit the time.")
                             .withArguments(truncateForMessage(expression)));
    return compiled.parser->Eval();
}

void ExpressionSet::setTime(double time)
{
    implementation_->symbols.at("t").value = time;
    for (const auto& [symbol, expression] : implementation_->timeDependentDefinitions)
        symbol->value = expression.parser->Eval();
}

double ExpressionSet::evaluateExpression(std::size_t index) const
{
    return implementation_->expressions[index].parser->Eval();
}

} // namespace impetus
