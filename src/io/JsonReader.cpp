#include "io/JsonReader.h"

#include "io/ExperimentFile.h"
#include "io/JsonParser.h"
#include "io/Numbers.h"
#include "model/IdLookup.h"

#include <nlohmann/json.hpp>

namespace impetus {

JsonReader JsonReader::parseDocument(const QByteArray& bytes)
{
    return {std::make_shared<const nlohmann::json>(parseJson(bytes)), {}};
}

JsonReader JsonReader::createChild(const nlohmann::json* value, const std::string& key) const
{
    return {{value_, value}, jsonPath_.empty() ? key : jsonPath_ + '.' + key};
}

void JsonReader::reject(const Text& reason) const
{
    throw InputError(jsonPath_.empty() ? reason : Text::tr("%1: %2").withArguments(jsonPath_, reason));
}

const nlohmann::json& JsonReader::getValue() const
{
    if (!isPresent())
        reject(Text::tr("This is missing."));
    return *value_;
}

const nlohmann::json& JsonReader::getObject() const
{
    if (!getValue().is_object())
        reject(Text::tr("This must be an object, in { }."));
    return *value_;
}

std::vector<JsonReader> JsonReader::getMembers(const std::vector<std::string>& knownKeys) const
{
    std::vector<JsonReader> memberReaders;
    memberReaders.reserve(knownKeys.size());
    for (const std::string& key : knownKeys)
        memberReaders.push_back(createChild(nullptr, key));

    for (const auto& [key, value] : getObject().get_ref<const nlohmann::json::object_t&>()) {
        const std::size_t index = withPathContext([&] { return findNameIndex(key, knownKeys); });
        if (memberReaders[index].isPresent())
            reject(Text::tr("“%1” is given twice.").withArguments(knownKeys[index]));
        memberReaders[index].value_ = {value_, &value};
    }
    return memberReaders;
}

JsonReader JsonReader::getMember(const std::string& key) const
{
    for (const auto& [name, value] : getObject().get_ref<const nlohmann::json::object_t&>()) {
        if (isSameName(QString::fromStdString(name).trimmed().toStdString(), key))
            return createChild(&value, key);
    }
    return createChild(nullptr, key);
}

void JsonReader::forEachElement(std::size_t maxCount, const std::function<void(const JsonReader&)>& visitElement) const
{
    const nlohmann::json& items = getValue();
    if (!items.is_array())
        reject(Text::tr("This must be a list, in [ ]."));
    if (items.size() > maxCount)
        reject(Text::tr("The array has %1 elements; the maximum is %2.").withArguments(items.size(), maxCount));
    for (std::size_t i = 0; i < items.size(); ++i)
        visitElement(createChild(&items[i], std::to_string(i)));
}

bool JsonReader::isString() const
{
    return getValue().is_string();
}

bool JsonReader::isArray() const
{
    return getValue().is_array();
}

std::string JsonReader::readString() const
{
    if (!getValue().is_string())
        reject(Text::tr("This must be text, in quotes."));
    const auto& text = value_->get_ref<const std::string&>();
    if (QString::fromStdString(text).size() > maxTextLength)
        reject(Text::tr("The string has %1 characters; the maximum is %2.")
                   .withArguments(QString::fromStdString(text).size(), maxTextLength));
    return text;
}

double JsonReader::readValue(const ParamSpec& spec) const
{
    const nlohmann::json& jsonValue = getValue();
    if (jsonValue.is_string())
        return withPathContext(
            [&] { return parseValue(spec, QString::fromStdString(jsonValue.get_ref<const std::string&>())); });
    if (spec.kind == ParamSpec::Kind::Choice)
        reject(Text::tr("This must be a choice in quotes, such as \"%1\".").withArguments(spec.choices[0].id));
    if (spec.kind == ParamSpec::Kind::Boolean) {
        if (!jsonValue.is_boolean())
            reject(Text::tr("This must be true or false."));
        return jsonValue.get<bool>() ? 1 : 0;
    }
    if (!jsonValue.is_number())
        reject(Text::tr("This must be a number."));
    return withPathContext([&] { return spec.validateValue(jsonValue.get<double>()); });
}

int JsonReader::readInteger() const
{
    static const ParamSpec integerSpec{.kind = ParamSpec::Kind::Integer, .validRange = {0, 1e9}};
    return static_cast<int>(readValue(integerSpec));
}

} // namespace impetus
