#include "io/JsonParser.h"

#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "model/IdLookup.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <nlohmann/json.hpp>

namespace impetus {
namespace {

/// Describes a syntax error for the file's author. `textBefore` ends with the rejected character.
Text describeSyntaxError(const QString& textBefore, const QString& lastToken, std::string_view libraryMessage)
{
    static const QRegularExpression typographicQuote("[“”„‟‘’‚«»＂]");
    static const QRegularExpression trailingComma(R"(,\s*[\]}]$)");
    static const QRegularExpression decimalComma(R"(\d,\d+$)");
    const QString trailingText = textBefore.right(200);
    if (libraryMessage.contains("number overflow"))
        return Text::tr("“%1” is too large or too small to compute with.")
            .withArguments(truncateForMessage(lastToken.toStdString()));
    if (libraryMessage.contains("backslash") || libraryMessage.contains("hex digits"))
        return Text::tr("A backslash in text must be doubled, as in C:\\\\data.");
    if (trailingText.endsWith(u'/') || trailingText.endsWith(u'#'))
        return Text::tr("Comments are not allowed.");
    if (libraryMessage.contains("last read") &&
        (lastToken.contains(typographicQuote) || trailingText.right(1).contains(typographicQuote) ||
         trailingText.endsWith(u'\'')))
        return Text::tr("Text must be in straight double quotation marks, not in typographic or single ones.");
    if (libraryMessage.contains("control character") || libraryMessage.contains("missing closing quote"))
        return Text::tr("A closing quotation mark is missing, or the text contains a line break or a tab.");
    if (libraryMessage.contains("unexpected end of input"))
        return Text::tr("The file ends before all brackets are closed.");
    if (trailingText.contains(trailingComma))
        return Text::tr("A comma must not follow the last item.");
    if (trailingText.contains(decimalComma))
        return Text::tr("A number with a decimal comma must be in quotation marks.");
    if (libraryMessage.contains("last read"))
        return Text::tr("The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.")
            .withArguments(toText(trailingText.right(1)),
                           toText(QString::asprintf("%04X", trailingText.back().unicode())));
    return Text::tr("A comma, a colon, a value or a closing bracket is missing.");
}

/// Builds the document from the library's parse events. The library's own builder keeps the last of two equal keys,
/// and has no limits: a file of tiny values would take seconds and gigabytes.
class DocumentBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    DocumentBuilder(const QByteArray& utf8, nlohmann::json& root) : utf8_(utf8), root_(root) {}

    bool null() override { return addValue(nullptr); }
    bool boolean(bool value) override { return addValue(value); }
    bool number_integer(number_integer_t value) override { return addValue(value); }
    bool number_unsigned(number_unsigned_t value) override { return addValue(value); }
    bool number_float(number_float_t value, const string_t&) override { return addValue(value); }
    bool string(string_t& value) override { return addValue(std::move(value)); }
    bool binary(binary_t&) override { return false; } // only the binary formats have it
    bool start_object(std::size_t) override { return addValue(nlohmann::json::object()); }
    bool start_array(std::size_t) override { return addValue(nlohmann::json::array()); }
    bool end_object() override { return closeContainer(); }
    bool end_array() override { return closeContainer(); }

    bool key(string_t& name) override
    {
        if (containers_.back().value->contains(name))
            reject(Text::tr("“%1” is given twice.").withArguments(truncateForMessage(name)));
        containers_.back().currentKey = std::move(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& lastToken,
                     const nlohmann::json::exception& error) override
    {
        // The library stops at the first byte of a character.
        auto end = std::min<qsizetype>(static_cast<qsizetype>(position), utf8_.size());
        while (end < utf8_.size() && (utf8_[end] & 0xC0) == 0x80)
            ++end;
        const QString before = QString::fromUtf8(utf8_.left(end)).replace("\r\n", "\n").replace(u'\r', u'\n');
        const QString token = QString::fromStdString(lastToken);
        // An unexpected token is reported at its start, and a malformed token at the invalid character.
        const std::string_view message = error.what();
        const bool isMisplacedString = message.contains("unexpected string literal");
        const QStringView beforeError = QStringView(before).chopped(isMisplacedString ? token.size() : 1);
        throw InputError(
            Text::tr("line %1, column %2: %3")
                .withArguments(
                    beforeError.count(u'\n') + 1, beforeError.size() - beforeError.lastIndexOf(u'\n'),
                    Text::tr("This is not valid JSON. %1").withArguments(describeSyntaxError(before, token, message))));
    }

private:
    static constexpr std::size_t maxValueCount = 5'000'000;
    static constexpr std::size_t maxKeyCount = 256;
    static constexpr std::size_t maxDepth = 64;

    struct Container {
        nlohmann::json* value;
        std::string currentKey;
    };

    bool addValue(nlohmann::json value)
    {
        nlohmann::json* slot = &root_;
        if (!containers_.empty()) {
            nlohmann::json& parent = *containers_.back().value;
            if (const std::size_t limit = parent.is_array() ? maxJsonArrayLength : maxKeyCount; parent.size() == limit)
                reject(Text::tr("There are more than %1 items.").withArguments(limit));
            slot = parent.is_array() ? &parent.emplace_back() : &parent[containers_.back().currentKey];
        }
        if (++valueCount_ > maxValueCount)
            throw InputError(Text::tr("The file contains more than %1 JSON values.").withArguments(maxValueCount));
        *slot = std::move(value);
        if (slot->is_structured())
            containers_.push_back({slot});
        if (containers_.size() > maxDepth)
            throw InputError(Text::tr("The JSON nesting depth exceeds the maximum of %1.").withArguments(maxDepth));
        return true;
    }

    bool closeContainer()
    {
        containers_.pop_back();
        return true;
    }

    /// Throws InputError with `reason` and the JSON path of the innermost open container.
    [[noreturn]] void reject(const Text& reason) const
    {
        std::string path;
        for (const Container& container : std::span(containers_).first(containers_.size() - 1)) {
            path += path.empty() ? "" : ".";
            path += container.value->is_array() ? std::to_string(container.value->size() - 1)
                                                : truncateForMessage(container.currentKey);
        }
        throw InputError(path.empty() ? reason : Text::tr("%1: %2").withArguments(path, reason));
    }

    const QByteArray& utf8_;
    nlohmann::json& root_;
    std::vector<Container> containers_;
    std::size_t valueCount_ = 0;
};

} // namespace

nlohmann::json parseJson(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray utf8 = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError() || utf8.contains('\0'))
        throw InputError(Text::tr("It is not UTF-8 text. If it is an experiment, save it again as UTF-8."));
    if (utf8.trimmed().isEmpty())
        throw InputError(Text::tr("The file is empty."));

    nlohmann::json root;
    DocumentBuilder builder(utf8, root);
    nlohmann::json::sax_parse(utf8.cbegin(), utf8.cend(), &builder);
    return root;
}

} // namespace impetus
