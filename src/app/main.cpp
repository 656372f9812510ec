#include "app/BuiltInLabs.h"
#include "cli/CommandLine.h"
#include "gui/window/MainWindow.h"
#include "gui/window/Menus.h"
#include "io/Languages.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"

#include <QApplication>

#include <iostream>

using namespace impetus;

namespace {

/// Qt receives only argv[0], because it would consume arguments such as --title.
int qtArgumentCount = 1;

int runCommandLineMode(char** argv, const QStringList& arguments)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLocale::setDefault(QLocale::c()); // output must be locale-independent for scripts
    const std::unique_ptr<QCoreApplication> application(requiresRendering(arguments)
                                                            ? new QApplication(qtArgumentCount, argv)
                                                            : new QCoreApplication(qtArgumentCount, argv));
    return runCommand(arguments, collectLabs(getBuiltInLabs()), {std::cout, std::cerr});
}

/// Without a display, Qt would abort.
void requireDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw RunError(Text::tr("There is no display for the window. “impetus run” needs none; see impetus --help."));
#endif
}

int runGuiMode(char** argv, const QStringList& arguments)
{
    return runWithErrorReporting({std::cout, std::cerr}, [&] {
        const WindowRequest request = parseWindowRequest(arguments);
        std::optional<LoadedDocument> document;
        if (!request.source.isEmpty())
            document = loadNamedDocument(request.source, collectLabs(getBuiltInLabs()));
        requireDisplay();

        const QApplication application(qtArgumentCount, argv);
        QGuiApplication::setDesktopFileName("org.impetus.Impetus");
        installLanguage(request.locale.value_or(getPreferredLocale()));
        MainWindow mainWindow(getBuiltInLabs(), std::move(document));
        mainWindow.show();
        mainWindow.getSession().getPlaybackController().setPlaying(request.play);
        QTimer::singleShot(0, &mainWindow, &MainWindow::offerRecovery);
        QApplication::exec();
    });
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Impetus");
    QCoreApplication::setApplicationName("Impetus");
    QCoreApplication::setApplicationVersion(IMPETUS_VERSION);
    // Portable argument decoding needs an application object, and the arguments select the class of the final one.
    const QStringList arguments = [&] {
        const QCoreApplication decoder(argc, argv);
        return QCoreApplication::arguments().mid(1);
    }();
    return isCommand(arguments) ? runCommandLineMode(argv, arguments) : runGuiMode(argv, arguments);
}
