#include "io/Languages.h"

#include "io/MessageFormatter.h"
#include "model/Error.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace impetus {

namespace {

const Language* findSupportedLanguage(const QLocale& locale)
{
    const auto found = std::ranges::find(getSupportedLanguages(), locale.language(),
                                         [](const Language& language) { return QLocale(language.code).language(); });
    return found == getSupportedLanguages().end() ? nullptr : &*found;
}

} // namespace

const std::vector<Language>& getSupportedLanguages()
{
    // Qt's own names for them would be "American English" and "español de España".
    static const std::vector<Language> supportedLanguages{
        {"en", "English"},    {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}, {"pt_BR", "Português (Brasil)"},
        {"zh_CN", "简体中文"}};
    return supportedLanguages;
}

QLocale parseLocaleCode(const QString& code)
{
    if (QLocale locale(code); findSupportedLanguage(locale))
        return locale;
    QStringList codes;
    for (const Language& language : getSupportedLanguages())
        codes << language.code;
    throw InputError(Text::tr("The language “%1” is not supported. The supported languages are %2.")
                         .withArguments(toText(code), toText(codes.join(", "))));
}

void installLanguage(const QLocale& locale)
{
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>());
    const Language* language = nullptr;
    for (const QString& preferredCode : locale.uiLanguages())
        language = language ? language : findSupportedLanguage(QLocale(preferredCode));
    if (!language || language == &getSupportedLanguages().front())
        return;
    for (const QString& file : {":/translations/impetus_" + language->code,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language->code}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace impetus
