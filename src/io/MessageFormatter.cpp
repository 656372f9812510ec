#include "io/MessageFormatter.h"

#include "io/Numbers.h"
#include "model/Error.h"

#include <QCoreApplication>

namespace impetus {
namespace {

/// Replaces the characters that XML forbids and that a terminal would interpret. Line breaks and tabs stay.
QString replaceControlCharacters(QString text)
{
    for (QChar& character : text) {
        const bool isControl = character.category() == QChar::Other_Control && character != u'\n' && character != u'\t';
        if (isControl || character.isNonCharacter())
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
    }
    return text;
}

QString resolveMessagePattern(const Text::Content& content, Notation notation)
{
    if (const auto* translationKey = std::get_if<Text::TranslationKey>(&content))
        return QCoreApplication::translate("Text", translationKey->sourceText, translationKey->disambiguation);
    if (const auto* contentString = std::get_if<Text::ContentString>(&content))
        return QCoreApplication::translate(
            "Content", qUtf8Printable(replaceControlCharacters(QString::fromStdString(contentString->text))));
    if (const auto* number = std::get_if<Text::Number>(&content))
        return (number->padded ? formatPaddedNumber : formatNumber)(number->value, number->digitCount, notation);
    return replaceControlCharacters(QString::fromStdString(std::get<std::string>(content)));
}

} // namespace

QString toQString(const Text& text, Notation notation)
{
    // One pass, unlike chained QString::arg, so that a "%2" inside an argument is not substituted.
    const QString pattern = resolveMessagePattern(text.getContent(), notation);
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && static_cast<std::size_t>(number) <= text.getArguments().size()) {
            result += toQString(text.getArguments()[number - 1], notation);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

QString toLabelString(const Text& text)
{
    return toQString(text).simplified().left(80);
}

} // namespace impetus
