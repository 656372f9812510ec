#include "cli/Arguments.h"
#include "cli/Commands.h"
#include "io/Languages.h"

#include <QCoreApplication>

#include <ostream>

namespace impetus {
namespace {

bool isHelpRequested(const QStringList& arguments)
{
    return arguments.contains("--help") || arguments.contains("-h") || arguments.value(0) == u"help";
}

Text getHelpText()
{
    const std::string usage = R"(  impetus [SOURCE] [--play] [--language CODE]
  impetus list [LAB] [--json]
  impetus run SOURCE [--set KEY=VALUE]... [--until T] [--json]
              [--every DT] [--data OUT] [--column ID]... [--chart [ID=]OUT]...
              [--scene OUT] [--animation OUT] [--report OUT.pdf] [--save OUT.json]
  impetus sweep SOURCE [--vary KEY[=FROM:TO:COUNT]] [--measure ID] [--set KEY=VALUE]...
              [--until T] [--json] [--data OUT] [--chart OUT]
  impetus --help | --version)";
    return Text::tr(R"(Impetus: mechanics labs for the classroom.

%1

With no command, the window opens. "list" shows the labs with their presets,
parameters, charts and measures. "run" computes an experiment, with no display.
"sweep" runs it COUNT times, with one setting going from FROM to TO. By default
it varies the first slider over its range, and measures the first readout.
SOURCE is an experiment file, a lab (stack) or a preset (stack/two-ideal).

  --play            Start the run as the window opens.
  --language CODE   Use en, de, es, fr, pt_BR or zh_CN. It works with every command.
  --set KEY=VALUE   Set a parameter, or a body's field: bodies.1.mass=0.05.
                    Values are in SI units unless they name one: "height=75 cm".
                    Bodies are counted from 0.
  --until T         Run for T seconds, and not for the experiment's duration.
  --json            Print JSON, with every number at full precision.
  --every DT        Put DT seconds between the rows of --data.
  --data OUT        Write the numbers. OUT ends in .csv or .xlsx.
  --chart ID=OUT    Draw a chart. OUT ends in .png, .svg or .pdf.
                    ID is a chart, an observable such as bodies.0.speed, or
                    Y:X for one observable against another. Without ID=, it
                    is the experiment's first chart.
  --column ID       Choose an observable as a column of --data.
  --scene OUT       Draw the scene at the end of the run, likewise.
  --animation OUT   Draw the run as an animation. OUT ends in .gif or .png.
  --report OUT.pdf  Write the scene, settings, checks and charts on two pages.
  --save OUT.json   Save the experiment, with what --set has changed.

Exit status: 0 done; 1 an output could not be written, or the run could not go
on; 2 bad input.)")
        .withArguments(usage);
}

} // namespace

bool isCommand(const QStringList& arguments)
{
    return isHelpRequested(arguments) || arguments.contains("--version") ||
           QStringList{"list", "run", "sweep"}.contains(arguments.value(0));
}

bool requiresRendering(const QStringList& arguments)
{
    return std::ranges::any_of(arguments, [](const QString& argument) {
        return argument.contains("-chart") || argument.contains("-scene") || argument.contains("-report") ||
               argument.contains("-animation");
    });
}

ExitStatus runWithErrorReporting(Console console, const std::function<void()>& function)
{
    const auto reportError = [&](const Text& message, ExitStatus status) {
        console.err << "impetus: " << toQString(message, Notation::Plain).toStdString() << '\n';
        return status;
    };
    try {
        function();
        return console.out.flush() ? ExitSuccess
                                   : reportError(Text::tr("The results could not be written."), ExitFailure);
    } catch (const InputError& error) {
        return reportError(error.getMessage(), ExitInvalidInput);
    } catch (const RunError& error) {
        return reportError(error.getMessage(), ExitFailure);
    } catch (const std::bad_alloc&) {
        return reportError(Text::tr("There is not enough memory."), ExitFailure);
    }
}

ExitStatus runCommand(const QStringList& arguments, const Labs& labs, Console console)
{
    return runWithErrorReporting(console, [&] {
        if (const qsizetype optionIndex = arguments.indexOf("--language");
            optionIndex >= 0 && isHelpRequested(arguments))
            installLanguage(parseLocaleCode(arguments.value(optionIndex + 1)));
        if (isHelpRequested(arguments))
            console.out << toQString(getHelpText(), Notation::Plain).toStdString() << '\n';
        else if (arguments.contains("--version"))
            console.out << "impetus " << QCoreApplication::applicationVersion().toStdString() << '\n';
        else if (arguments[0] == u"list")
            runListCommand(arguments.mid(1), labs, console);
        else if (arguments[0] == u"sweep")
            runSweepCommand(arguments.mid(1), labs, console);
        else
            runExperimentCommand(arguments.mid(1), labs, console);
    });
}

WindowRequest parseWindowRequest(const QStringList& arguments)
{
    const Arguments parsed(arguments, {"language"}, {"play"});
    const std::optional<QString> language = parsed.getSingleValue("language");
    return {parsed.getOperand().value_or(""), parsed.hasOption("play"),
            language ? std::optional(parseLocaleCode(*language)) : std::nullopt};
}

} // namespace impetus
