#pragma once

#include "model/Error.h"
#include "model/ParamSpec.h"

#include <QByteArray>

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>

namespace impetus {

/// A JSON value with its path, which every error message includes. All accessors throw InputError for invalid input.
class JsonReader {
public:
    /// See parseJson.
    static JsonReader parseDocument(const QByteArray& bytes);

    bool isPresent() const { return value_ != nullptr; }

    /// Returns one reader per entry of `knownKeys`, in that order. Rejects any other key.
    std::vector<JsonReader> getMembers(const std::vector<std::string>& knownKeys) const;

    /// Returns the member `key` without validating the other keys.
    JsonReader getMember(const std::string& key) const;

    /// Visits an array's elements. Rejects an array longer than `maxCount` before visiting any.
    void forEachElement(std::size_t maxCount, const std::function<void(const JsonReader&)>& visitElement) const;

    /// Like forEachElement, and returns the result of `readElement` for each.
    template <typename Reader>
    auto readElements(std::size_t maxCount, Reader readElement) const
    {
        std::vector<std::invoke_result_t<Reader, const JsonReader&>> elements;
        forEachElement(maxCount, [&](const JsonReader& element) { elements.push_back(readElement(element)); });
        return elements;
    }
    /// Reads a string and returns `find` of it, with the JSON path in any error of that.
    template <typename Finder>
    decltype(auto) readName(Finder find) const
    {
        const std::string name = readString();
        return withPathContext([&]() -> decltype(auto) { return find(name); });
    }

    bool isString() const;
    bool isArray() const;
    std::string readString() const;
    /// Returns an empty string if the value is absent.
    std::string readOptionalString() const { return isPresent() ? readString() : std::string(); }
    bool readBoolean(bool defaultValue) const
    {
        return isPresent() ? readValue({.kind = ParamSpec::Kind::Boolean}) != 0 : defaultValue;
    }
    double readValue(const ParamSpec& spec) const;
    int readInteger() const;

    [[noreturn]] void reject(const Text& reason) const;

    /// Calls `function`, and prefixes the message of any InputError with the JSON path.
    template <typename Function>
    decltype(auto) withPathContext(Function function) const
    {
        try {
            return function();
        } catch (const InputError& error) {
            reject(error.getMessage());
        }
    }

private:
    JsonReader(std::shared_ptr<const nlohmann::json> value, std::string jsonPath)
        : value_(std::move(value)), jsonPath_(std::move(jsonPath))
    {
    }
    JsonReader createChild(const nlohmann::json* value, const std::string& key) const;
    /// Throws InputError if the value is absent.
    const nlohmann::json& getValue() const;
    const nlohmann::json& getObject() const;

    std::shared_ptr<const nlohmann::json> value_; ///< Keeps the whole document alive. Null for an absent member.
    std::string jsonPath_;                        ///< Such as "bodies.1.mass".
};

} // namespace impetus
