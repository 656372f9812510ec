#include "io/LinkJson.h"

#include "io/BodyJson.h"
#include "io/ExperimentFile.h"
#include "io/JsonWriter.h"
#include "model/IdLookup.h"
#include "model/LinkFields.h"

namespace impetus {

namespace {

const ParamSpec& getWrapSpec()
{
    static const ParamSpec spec{.kind = ParamSpec::Kind::Choice, .choices = {{"anticlockwise"}, {"clockwise"}}};
    return spec;
}

/// Whether the ends of `link` are points. Otherwise they are whole bodies.
bool hasPointEnds(const LinkDefinition& link)
{
    return isLinkOfType<Spring, Rod, Rope, ExternalForce>(link);
}

bool hasSecondEnd(const LinkDefinition& link)
{
    return !isLinkOfType<Prismatic, ExternalForce>(link);
}

class LinkReader {
public:
    LinkReader(const Lab& lab, const std::vector<BodyDefinition>& bodies, const BodyNames& names)
        : lab_(lab), bodies_(bodies), names_(names)
    {
    }

    LinkDefinition readLink(const JsonReader& object)
    {
        LinkDefinition link{LinkId{linkCount_++}, object.getMember("type").readName([](const std::string& id) {
                                return findById(getLinkTypeSpecs(), id).prototype;
                            })};
        object.getMembers(listKeys(link));
        readEnds(object, link);
        if (object.getMember("motor_speed").isPresent() && object.getMember("motor_torque").isPresent())
            object.reject(Text::tr("A hinge takes “motor_speed” or “motor_torque”, but not both."));
        for (const ParamSpec& field : lab_.linkFields) {
            if (!hasLinkField(link, field.id))
                continue;
            if (const JsonReader member = object.getMember(field.id); member.isPresent() || field.required)
                setLinkField(link, field.id, member.readValue(field));
        }
        if (const JsonReader pulleys = object.getMember("pulleys"); pulleys.isPresent())
            std::get<Rope>(link.type).pulleys =
                pulleys.readElements(maxPulleyCount, std::bind_front(&LinkReader::readPulley, this));
        object.withPathContext([&] { validateLink(link); });
        return link;
    }

private:
    const BodyDefinition& getBody(BodyId id) const { return bodies_[std::to_underlying(id)]; }

    std::vector<std::string> listKeys(const LinkDefinition& link) const
    {
        std::vector<std::string> keys{"type", "from"};
        if (hasSecondEnd(link))
            keys.emplace_back("to");
        if (isLinkOfType<Hinge>(link))
            keys.emplace_back("anchor");
        if (isLinkOfType<Rope>(link))
            keys.emplace_back("pulleys");
        for (const ParamSpec& field : lab_.linkFields) {
            if (hasLinkField(link, field.id))
                keys.push_back(field.id);
        }
        return keys;
    }

    std::optional<BodyId> readBodyOrFloor(const JsonReader& name) const
    {
        return name.readName([&](const std::string& text) { return names_.findBody(text); });
    }

    BodyId readBodyName(const JsonReader& name) const
    {
        const std::optional<BodyId> id = readBodyOrFloor(name);
        if (!id)
            name.reject(Text::tr("This must name a body, not the floor."));
        return *id;
    }

    Endpoint readEndpoint(const JsonReader& endpoint) const
    {
        if (endpoint.isString())
            return {readBodyName(endpoint)};
        if (endpoint.isArray())
            return {std::nullopt, readPoint(endpoint)};
        const std::vector<JsonReader> members = endpoint.getMembers({"body", "anchor"});
        return members[1].isPresent() ? Endpoint{readBodyOrFloor(members[0]), readPoint(members[1])}
                                      : Endpoint{readBodyName(members[0])};
    }

    void readEnds(const JsonReader& object, LinkDefinition& link) const
    {
        const auto readEnd = [&](const JsonReader& end) {
            return hasPointEnds(link)
                       ? readEndpoint(end)
                       : Endpoint{isLinkOfType<ContactPair>(link) ? readBodyOrFloor(end) : readBodyName(end)};
        };
        link.from = readEnd(object.getMember("from"));
        if (const JsonReader to = object.getMember("to");
            to.isPresent() || (hasSecondEnd(link) && !isLinkOfType<Hinge, Weld>(link)))
            link.to = readEnd(to);
        if (const JsonReader anchor = object.getMember("anchor"); anchor.isPresent())
            link.from.anchor = readPoint(anchor);
    }

    Rope::Pulley readPulley(const JsonReader& object) const
    {
        const std::vector<JsonReader> members = object.getMembers({"body", "wrap"});
        const BodyId id = readBodyName(members[0]);
        if (!std::holds_alternative<Circle>(getBody(id).shape))
            members[0].reject(Text::tr("“%1” is not circular. A pulley must be a ball, a disc or a hoop.")
                                  .withArguments(truncateForMessage(members[0].readString())));
        return {id, members[1].readValue(getWrapSpec()) != 0};
    }

    void validateLink(const LinkDefinition& link)
    {
        const std::vector<BodyId> ids = listLinkedBodies(link);
        if (ids.size() == 2 && link.from.body && link.from.body == link.to.body) // a rope may return over a pulley
            throw InputError(Text::tr("“from” and “to” are the same body."));
        if (std::ranges::all_of(ids, [&](BodyId id) { return getBody(id).isFixed; }))
            throw InputError(Text::tr("The link has no effect, because none of its bodies can move."));
        const auto isMovablePoint = [&](BodyId id) {
            return !getBody(id).isFixed && std::holds_alternative<Point>(getBody(id).shape);
        };
        if (const auto* hinge = std::get_if<Hinge>(&link.type);
            hinge && *hinge != Hinge() && std::ranges::any_of(ids, isMovablePoint))
            throw InputError(Text::tr("A point does not rotate, so its hinge cannot have a motor."));
        if (!isLinkOfType<ContactPair>(link))
            return;
        if (const auto [entry, isNew] = contactPairs_.emplace(std::minmax(link.from.body, link.to.body), link.id);
            !isNew)
            throw InputError(Text::tr("links.%1 already sets the coefficients of this pair.")
                                 .withArguments(std::to_underlying(entry->second)));
    }

    const Lab& lab_;
    const std::vector<BodyDefinition>& bodies_;
    const BodyNames& names_;
    int linkCount_ = 0;
    std::map<std::pair<std::optional<BodyId>, std::optional<BodyId>>, LinkId> contactPairs_;
};

std::string encodeEndpoint(const Experiment& experiment, const LinkDefinition& link, const Endpoint& endpoint)
{
    if (!hasPointEnds(link) || !endpoint.anchor)
        return encodeBodyName(experiment, endpoint.body);
    if (!endpoint.body)
        return encodePoint(*endpoint.anchor);
    return json::encodeObject(
        {{"body", encodeBodyName(experiment, endpoint.body)}, {"anchor", encodePoint(*endpoint.anchor)}});
}

} // namespace

std::vector<LinkDefinition> readLinks(const JsonReader& array, const Lab& lab,
                                      const std::vector<BodyDefinition>& bodies, const BodyNames& names)
{
    LinkReader reader(lab, bodies, names);
    return array.readElements(maxLinkCount, [&](const JsonReader& object) { return reader.readLink(object); });
}

std::string encodeLink(const Experiment& experiment, const LinkDefinition& link)
{
    json::Members members{{"type", json::encodeString(getLinkTypeSpec(link).id)},
                          {"from", encodeEndpoint(experiment, link, link.from)}};
    if (link.to != Endpoint() || isLinkOfType<ContactPair>(link))
        members.emplace_back("to", encodeEndpoint(experiment, link, link.to));
    if (isLinkOfType<Hinge>(link) && link.from.anchor)
        members.emplace_back("anchor", encodePoint(*link.from.anchor));
    const auto encodePulley = [&](const Rope::Pulley& pulley) {
        return json::encodeObject({{"body", encodeBodyName(experiment, pulley.body)},
                                   {"wrap", encodeParameterValue(getWrapSpec(), pulley.isClockwise ? 1 : 0)}});
    };
    if (const auto* rope = std::get_if<Rope>(&link.type); rope && !rope->pulleys.empty())
        members.emplace_back("pulleys", json::encodeEach(rope->pulleys, encodePulley));
    for (const ParamSpec& field : experiment.lab->linkFields) {
        if (const std::optional<double> value = findLinkField(link, field.id))
            members.emplace_back(field.id, json::encodeNumber(value));
    }
    return json::encodeObject(members);
}

std::string encodeBodyName(const Experiment& experiment, std::optional<BodyId> body)
{
    return json::encodeString(body ? experiment.getBodyAppearance(*body).name : std::string(floorName));
}

} // namespace impetus
