#include "io/BodyJson.h"

#include "io/ExperimentFile.h"
#include "io/JsonWriter.h"
#include "model/BodyFields.h"
#include "model/IdLookup.h"
#include "model/Pose.h"

#include <QRegularExpression>

namespace impetus {

namespace {

Rgb readColor(const JsonReader& color)
{
    static const QRegularExpression hexPattern("^#[0-9a-fA-F]{6}$");
    const QString text = QString::fromStdString(color.readString()).trimmed();
    if (!hexPattern.match(text).hasMatch())
        color.reject(Text::tr("“%1” is not a colour of the form #rrggbb.")
                         .withArguments(truncateForMessage(color.readString())));
    return text.mid(1).toUInt(nullptr, 16);
}

constexpr std::array appearanceKeys{"name", "color", "texture", "spin_period"};

/// `members` ends with those of `appearanceKeys`.
BodyAppearance readAppearance(const std::vector<JsonReader>& members)
{
    static const ParamSpec spinPeriodSpec{.quantity = Quantity::Time, .validRange = {0, 1e20}};
    enum Key { Name, Color, TextureId, SpinPeriod };
    const std::span<const JsonReader> look = std::span(members).last(appearanceKeys.size());
    return {look[Name].readOptionalString(),
            look[Color].isPresent() ? std::optional(readColor(look[Color])) : std::nullopt,
            look[TextureId].isPresent()
                ? static_cast<Texture>(static_cast<int>(look[TextureId].readValue(getTextureSpec())))
                : Texture::None,
            look[SpinPeriod].isPresent() ? look[SpinPeriod].readValue(spinPeriodSpec) : 0};
}

bool isPositionField(const ParamSpec& field)
{
    return field.id == "x" || field.id == "y";
}

/// The fields that a file may give for `shape`. A point may state the angle and the angular velocity 0.
std::vector<const ParamSpec*> listFileFields(const Lab& lab, const Shape& shape)
{
    std::vector<const ParamSpec*> fields;
    for (const ParamSpec& field : lab.bodyFields) {
        if (isPositionField(field)
                ? !findShapePoints(shape)
                : hasShapeField(shape, field.id) || field.id == "angle" || field.id == "angular_velocity")
            fields.push_back(&field);
    }
    return fields;
}

std::vector<std::string> listBodyKeys(const Lab& lab, const Shape& shape, const std::vector<const ParamSpec*>& fields)
{
    std::vector<std::string> keys(fields.size());
    std::ranges::transform(fields, keys.begin(), &ParamSpec::id);
    if (lab.hasRigidBodies)
        keys.insert(keys.end(), {"shape", "fixed", "collides"});
    if (findShapePoints(shape))
        keys.emplace_back("points");
    if (std::holds_alternative<Track>(shape))
        keys.emplace_back("arc_angles");
    keys.append_range(appearanceKeys);
    return keys;
}

void readBodyField(const JsonReader& member, const ParamSpec& field, BodyDefinition& body)
{
    const bool hasField = hasBodyField(body, field.id);
    if (!member.isPresent() && !(hasField && field.required)) {
        if (field.defaultValue != 0)
            setBodyField(body, field.id, field.defaultValue);
        return;
    }
    if (hasField) {
        const double value = member.readValue(field);
        if (field.id == "angle") // a file gives the points of a polygon after its rotation
            body.angle = value;
        else
            setBodyField(body, field.id, value);
        return;
    }
    if (member.readValue({.quantity = field.quantity, .validRange = {-infinity, infinity}}) == 0)
        return;
    if (!hasShapeField(body.shape, field.id))
        member.reject(Text::tr("A point does not rotate, so this must be 0."));
    if (field.quantity == Quantity::Speed || field.quantity == Quantity::AngularVelocity)
        member.reject(Text::tr("A fixed body does not move, so this must be 0."));
    setBodyField(body, field.id, member.readValue(field)); // such as a mass, which applies once the body is released
}

/// A rigid body omits the fields that have their defaults, but for its position.
void appendRigidBodyMembers(const Lab& lab, const BodyDefinition& body, json::Members& members)
{
    members.emplace_back("shape", json::encodeString(getShapeSpec(body.shape).id));
    if (body.isFixed)
        members.emplace_back("fixed", json::encodeBoolean(true));
    if (!body.collides)
        members.emplace_back("collides", json::encodeBoolean(false));
    for (const ParamSpec* field : listFileFields(lab, body.shape)) {
        const double value = field->id == "inertia" ? body.inertia.value_or(0) : getBodyField(body, field->id);
        if (value != 0 || isPositionField(*field))
            members.emplace_back(field->id, json::encodeNumber(value));
    }
    if (const ImmutableVector<Vec2>* points = findShapePoints(body.shape))
        members.emplace_back("points", json::encodeEach(*points, encodePoint));
    if (const auto* track = std::get_if<Track>(&body.shape); track && !track->arcAngles.empty())
        members.emplace_back("arc_angles", json::encodeEach(track->arcAngles, json::encodeNumber));
}

} // namespace

BodyReader::BodyReader(const Lab& lab) : lab_(lab) {}

void BodyReader::readBody(const JsonReader& object, BodyList& bodyList)
{
    BodyDefinition body;
    if (lab_.hasRigidBodies)
        body.shape = object.getMember("shape").readName(
            [](const std::string& id) { return findById(getShapeSpecs(), id).prototype; });
    const std::vector<const ParamSpec*> fields = listFileFields(lab_, body.shape);
    const std::vector<JsonReader> members = object.getMembers(listBodyKeys(lab_, body.shape, fields));
    if (lab_.hasRigidBodies)
        readRigidBody(object, body);
    for (std::size_t i = 0; i < fields.size(); ++i)
        readBodyField(members[i], *fields[i], body);
    body.id = static_cast<BodyId>(bodyList.appearances.size());
    bodyList.bodies.push_back(std::move(body));
    bodyList.appearances.push_back(readAppearance(members));
}

/// Reads the keys that are not numbers.
void BodyReader::readRigidBody(const JsonReader& object, BodyDefinition& body)
{
    static const ParamSpec arcAngleSpec{.quantity = Quantity::Angle, .validRange = {-359.9, 359.9}};
    object.getMember("name").readName([&](const std::string& name) { names_.addName(name); });
    body.isFixed = object.getMember("fixed").readBoolean(std::holds_alternative<Track>(body.shape));
    body.collides = object.getMember("collides").readBoolean(true);
    if (auto* polygon = std::get_if<Polygon>(&body.shape))
        polygon->points = readPoints(object.getMember("points"), 3, maxPolygonPointCount);
    if (auto* track = std::get_if<Track>(&body.shape)) {
        if (!body.isFixed)
            object.getMember("fixed").reject(Text::tr("A track is always fixed, so this must be true."));
        track->points = readPoints(object.getMember("points"), 2, maxTrackPointCount);
        if (const JsonReader angles = object.getMember("arc_angles"); angles.isPresent())
            track->arcAngles = angles.readElements(
                track->points.size() - 1, [](const JsonReader& angle) { return angle.readValue(arcAngleSpec); });
    }
    updatePositionFromPoints(body);
}

ImmutableVector<Vec2> BodyReader::readPoints(const JsonReader& array, std::size_t minCount, std::size_t maxCount)
{
    std::vector<Vec2> points = array.readElements(maxCount, readPoint);
    if (points.size() < minCount)
        array.reject(Text::tr("The array has %1 elements; the minimum is %2.").withArguments(points.size(), minCount));
    pointCount_ += points.size();
    if (pointCount_ > maxScenePointCount)
        array.reject(Text::tr("The polygons and tracks have at least %1 points in total; the maximum is %2.")
                         .withArguments(pointCount_, maxScenePointCount));
    return points;
}

std::string encodeBody(const Experiment& experiment, const BodyDefinition& body)
{
    json::Members members;
    const BodyAppearance& appearance = experiment.getBodyAppearance(body.id);
    json::appendOptionalString(members, "name", appearance.name);
    if (experiment.lab->hasRigidBodies) {
        appendRigidBodyMembers(*experiment.lab, body, members);
    } else {
        for (const ParamSpec& field : experiment.lab->bodyFields)
            members.emplace_back(field.id, json::encodeNumber(getBodyField(body, field.id)));
    }
    if (appearance.color)
        members.emplace_back("color", QString::asprintf("\"#%06x\"", *appearance.color).toStdString());
    if (appearance.texture != Texture::None)
        members.emplace_back("texture", encodeParameterValue(getTextureSpec(), std::to_underlying(appearance.texture)));
    if (appearance.spinPeriod > 0)
        members.emplace_back("spin_period", json::encodeNumber(appearance.spinPeriod));
    return json::encodeObject(members);
}

Vec2 readPoint(const JsonReader& array)
{
    static const ParamSpec coordinateSpec{.quantity = Quantity::Length, .validRange = {-1e7, 1e7}};
    const std::vector<double> coordinates =
        array.readElements(2, [](const JsonReader& coordinate) { return coordinate.readValue(coordinateSpec); });
    if (coordinates.size() < 2)
        array.reject(Text::tr("The array has %1 elements; the minimum is %2.").withArguments(coordinates.size(), 2));
    return {coordinates[0], coordinates[1]};
}

std::string encodePoint(Vec2 point)
{
    return json::encodeArray({json::encodeNumber(point.x), json::encodeNumber(point.y)});
}

} // namespace impetus
