#pragma once

#include "model/BodyId.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace impetus {

/// A user-visible message whose translation is deferred, so that layers without Qt can create translatable text.
class Text {
public:
    struct TranslationKey {
        const char* sourceText = "";
        const char* disambiguation = nullptr; ///< Distinguishes two meanings of one `sourceText`.
        bool operator==(const TranslationKey& other) const { return std::string_view(sourceText) == other.sourceText; }
    };
    struct ContentString {
        std::string text;
        bool operator==(const ContentString&) const = default;
    };
    struct Number {
        double value = 0;
        int digitCount = 0;
        bool padded = false;
        std::optional<BodyId> bodyId; ///< The body whose id stands in for its index in `value`.
        bool operator==(const Number&) const = default;
    };
    using Content = std::variant<std::string, TranslationKey, ContentString, Number>;

    Text() = default;

    /// Untranslated text, such as a path, an id or a symbol.
    Text(std::string verbatim) : content_(std::move(verbatim)) {}

    /// A number, formatted in the user's locale to `digitCount` significant digits.
    Text(double value, int digitCount = 10) : content_(Number{value, digitCount}) {}

    /// A number that is formatted with its trailing zeros.
    static Text fromPaddedNumber(double value, int digitCount)
    {
        Text text;
        text.content_ = Number{value, digitCount, true};
        return text;
    }

    /// The index of a body, for code that knows only its id. The two are equal until a body is deleted in the window.
    static Text fromBodyIndex(BodyId id, int firstIndex = 0)
    {
        Text text;
        text.content_ = Number{static_cast<double>(std::to_underlying(id) + firstIndex), 10, false, id};
        return text;
    }
    /// The same, counted from 1 as in the default names.
    static Text fromBodyNumber(BodyId id) { return fromBodyIndex(id, 1); }

    /// Corrects each `fromBodyIndex` and `fromBodyNumber` in this text and its arguments.
    void resolveBodyIndices(const std::function<int(BodyId)>& findIndex)
    {
        if (auto* number = std::get_if<Number>(&content_); number && number->bodyId) {
            number->value += findIndex(*number->bodyId) - std::to_underlying(*number->bodyId);
            number->bodyId.reset();
        }
        for (Text& argument : arguments_)
            argument.resolveBodyIndices(findIndex);
    }

    /// A translatable string. scripts/update-translations finds it by this function's name.
    static Text tr(const char* sourceText, const char* disambiguation = nullptr)
    {
        Text text;
        text.content_ = TranslationKey{sourceText, disambiguation};
        return text;
    }

    /// A string from a file. It is translated only if Impetus ships it, such as a preset's title.
    static Text fromContentString(std::string contentString)
    {
        Text text;
        text.content_ = ContentString{std::move(contentString)};
        return text;
    }

    /// Fills the placeholders %1, %2 and so on.
    template <typename... Arguments>
    [[nodiscard]] Text withArguments(const Arguments&... arguments) const
    {
        Text text = *this;
        (text.arguments_.emplace_back(arguments), ...);
        return text;
    }

    bool operator==(const Text& other) const { return content_ == other.content_ && arguments_ == other.arguments_; }
    bool empty() const { return *this == Text(); }
    const Content& getContent() const { return content_; }
    const std::vector<Text>& getArguments() const { return arguments_; }

private:
    Content content_;
    std::vector<Text> arguments_;
};

} // namespace impetus
