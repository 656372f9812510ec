#pragma once

#include <QLocale>

#include <vector>

namespace impetus {

struct Language {
    QString code; ///< The suffix of the language's file in translations/.
    QString name; ///< The native name.
};

/// The languages that have translations, with English first.
const std::vector<Language>& getSupportedLanguages();

/// Parses a `code` such as "de", "es_MX" or "pt-BR". Throws InputError if its language is not supported.
QLocale parseLocaleCode(const QString& code);

/// Sets the default locale to `locale`, and installs the translators of its first supported UI language.
void installLanguage(const QLocale& locale);

} // namespace impetus
