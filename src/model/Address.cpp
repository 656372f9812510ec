#include "model/Address.h"

#include "model/BodyNames.h"
#include "model/Error.h"
#include "model/Experiment.h"
#include "model/IdLookup.h"

#include <charconv>
#include <format>

namespace impetus {

namespace {

/// `exampleKey` gives the prefix. A key that starts with its first `claimedLength` letters must have its form.
std::optional<IndexedKey> splitIndexedKey(std::string_view key, const std::string& exampleKey,
                                          std::size_t claimedLength)
{
    const std::string prefix = exampleKey.substr(0, exampleKey.find('.') + 1);
    if (!isSameName(key.substr(0, claimedLength), prefix.substr(0, claimedLength)))
        return std::nullopt;
    const std::size_t indexEnd = key.find('.', prefix.size());
    const std::optional<int> index = isSameName(key.substr(0, prefix.size()), prefix) && indexEnd != std::string::npos
                                         ? parseIndex(key.substr(prefix.size(), indexEnd - prefix.size()))
                                         : std::nullopt;
    if (!index)
        rejectKey(key, exampleKey);
    return IndexedKey{*index, std::string(key.substr(indexEnd + 1))};
}

} // namespace

std::optional<IndexedKey> splitBodyKey(std::string_view key)
{
    return splitIndexedKey(key, "bodies.0.mass", 3);
}

std::optional<IndexedKey> splitLinkKey(std::string_view key)
{
    return splitIndexedKey(key, "links.0.length", 4);
}

std::optional<int> parseIndex(std::string_view text)
{
    int index = -1;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), index).ptr;
    return end == text.data() + text.size() && index >= 0 && index <= 1'000'000'000 ? std::optional(index)
                                                                                    : std::nullopt;
}

void rejectKey(std::string_view key, const std::string& exampleKey)
{
    throw InputError(Text::tr("“%1” must have the form %2.").withArguments(truncateForMessage(key), exampleKey));
}

std::string formatBodyKey(int bodyIndex, std::string_view field)
{
    return std::format("bodies.{}.{}", bodyIndex, field);
}

void requireBodyIndex(int bodyIndex, std::size_t bodyCount)
{
    if (bodyCount == 0)
        throw InputError(Text::tr("There is no bodies.%1, because the scene is empty.").withArguments(bodyIndex));
    if (std::cmp_greater_equal(bodyIndex, bodyCount))
        throw InputError(
            Text::tr("There is no bodies.%1. They are counted from 0 to %2.").withArguments(bodyIndex, bodyCount - 1));
}

void requireBody(const Experiment& experiment, BodyId id, std::size_t bodyCount)
{
    const int index = experiment.findBodyIndex(id);
    if (experiment.getBodyId(index) != id)
        throw InputError(Text::tr("That body no longer exists."));
    requireBodyIndex(index, bodyCount);
}

const LinkDefinition& requireLink(const Experiment& experiment, LinkId id)
{
    const LinkDefinition* link = experiment.findLink(id);
    if (!link)
        throw InputError(Text::tr("There is no links.%1. The number of links is %2, and they are counted from 0.")
                             .withArguments(experiment.findLinkIndex(id), experiment.scene.links.size()));
    return *link;
}

Text Owner::getOwnerName(const Experiment& experiment) const
{
    return linkId ? experiment.getLinkName(*linkId) : experiment.getBodyName(*bodyId);
}

std::string Owner::formatKey(const Experiment& experiment, const std::string& id) const
{
    if (linkId)
        return std::format("links.{}.{}{}", experiment.findLinkIndex(*linkId), id,
                           segmentIndex ? std::format(".{}", *segmentIndex) : "");
    if (isContact)
        return std::format(
            "contacts.{}.{}.{}", experiment.findBodyIndex(*bodyId),
            otherBodyId ? std::to_string(experiment.findBodyIndex(*otherBodyId)) : std::string(floorName), id);
    return bodyId ? formatBodyKey(experiment.findBodyIndex(*bodyId), id) : id;
}

Text Owner::formatLabel(const Experiment& experiment, const Text& label) const
{
    if (isScene())
        return label;
    const Text name = getOwnerName(experiment);
    if (segmentIndex)
        return Text::tr("%1 of %2, segment %3").withArguments(label, name, *segmentIndex + 1);
    if (isContact)
        return otherBodyId
                   ? Text::tr("%1 between %2 and %3").withArguments(label, name, experiment.getBodyName(*otherBodyId))
                   : Text::tr("%1 between %2 and the floor").withArguments(label, name);
    return Text::tr("%1 of %2").withArguments(label, name);
}

} // namespace impetus
