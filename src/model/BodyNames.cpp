#include "model/BodyNames.h"

#include "model/Error.h"
#include "model/IdLookup.h"

namespace impetus {

namespace {

std::string convertToLowerCase(std::string name)
{
    for (char& letter : name)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return name;
}

} // namespace

void BodyNames::addName(const std::string& name)
{
    if (name.empty())
        throw InputError(Text::tr("The name of a body must not be empty."));
    if (isSameName(name, floorName))
        throw InputError(Text::tr("The name “%1” is reserved for the floor.").withArguments(name));
    const auto id = static_cast<BodyId>(names_.size());
    if (const auto [entry, isNew] = idsByName_.emplace(name, id); !isNew)
        throw InputError(Text::tr("“%1” is already the name of bodies.%2.")
                             .withArguments(truncateForMessage(name), std::to_underlying(entry->second)));
    idsByLowerCaseName_.emplace(convertToLowerCase(name), id);
    names_.push_back(name);
}

std::optional<BodyId> BodyNames::findBody(const std::string& name) const
{
    if (const auto entry = idsByName_.find(name); entry != idsByName_.end())
        return entry->second;
    if (isSameName(name, floorName))
        return std::nullopt;
    if (const std::string lowerCaseName = convertToLowerCase(name); idsByLowerCaseName_.count(lowerCaseName) == 1)
        return idsByLowerCaseName_.find(lowerCaseName)->second;
    std::vector<std::string> knownNames = names_;
    knownNames.emplace_back(floorName);
    throw InputError(Text::tr("No body is named “%1”. The nearest name is “%2”.")
                         .withArguments(truncateForMessage(name), findNearestName(name, knownNames)));
}

} // namespace impetus
