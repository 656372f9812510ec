#include "cli/Arguments.h"

#include "io/Languages.h"
#include "io/Numbers.h"
#include "model/Experiment.h"
#include "model/IdLookup.h"

namespace impetus {

Arguments::Arguments(const QStringList& arguments, const QStringList& options, const QStringList& flags)
{
    std::vector<std::string> knownOptions;
    for (const QString& name : options + flags) {
        parser_.addOption(QCommandLineOption(name, QString(), options.contains(name) ? "VALUE" : ""));
        knownOptions.push_back("--" + name.toStdString());
    }
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (parser_.parse(QStringList{"impetus"} + arguments))
        return;
    for (const QString& name : parser_.unknownOptionNames())
        findNameIndex("--" + name.toStdString(), knownOptions);
    throw InputError(toText(parser_.errorText()));
}

std::optional<QString> Arguments::getSingleValue(const QString& name) const
{
    if (getValues(name).size() > 1)
        throw InputError(Text::tr("“%1” is given twice.").withArguments(formatOptionName(name)));
    return hasOption(name) ? std::optional(parser_.value(name)) : std::nullopt;
}

std::optional<QString> Arguments::getOperand() const
{
    const QStringList operands = parser_.positionalArguments();
    if (operands.size() > 1)
        throw InputError(
            Text::tr("“%1” is one argument too many. See impetus --help.").withArguments(toText(operands[1])));
    return operands.isEmpty() ? std::nullopt : std::optional(operands[0]);
}

std::optional<double> Arguments::parseTimeOption(const QString& name) const
{
    const std::optional<QString> input = getSingleValue(name);
    if (!input)
        return std::nullopt;
    return withErrorContext(formatOptionName(name), [&] { return parseValue(getDurationSpec(), *input); });
}

void Arguments::applyLanguage() const
{
    if (const std::optional<QString> code = getSingleValue("language"))
        withErrorContext(formatOptionName("language"), [&] { installLanguage(parseLocaleCode(*code)); });
}

std::pair<QString, QString> splitAtEquals(const QString& text, const char* expectedSyntax)
{
    const qsizetype equalsIndex = text.indexOf(u'=');
    if (equalsIndex < 0)
        throw InputError(Text::tr("“%1” must have the form %2.").withArguments(toText(text), expectedSyntax));
    return {text.left(equalsIndex).trimmed(), text.mid(equalsIndex + 1)};
}

} // namespace impetus
