#include "model/LinkFields.h"

namespace impetus {

namespace {

/// Calls `visitField(id, reference)` for each number of `type`. A reference is to a double, or to an optional one.
template <typename Type, typename Visitor>
void forEachLinkField(Type& type, Visitor visitField)
{
    if (auto* spring = std::get_if<Spring>(&type)) {
        visitField("stiffness", spring->stiffness);
        visitField("damping", spring->damping);
        visitField("length", spring->length);
    } else if (auto* rope = std::get_if<Rope>(&type)) {
        visitField("length", rope->length);
    } else if (auto* hinge = std::get_if<Hinge>(&type)) {
        visitField("motor_speed", hinge->motorSpeed);
        visitField("motor_torque", hinge->motorTorque);
    } else if (auto* prismatic = std::get_if<Prismatic>(&type)) {
        visitField("axis_angle", prismatic->axisAngle);
    } else if (auto* force = std::get_if<ExternalForce>(&type)) {
        visitField("fx", force->amplitude.x);
        visitField("fy", force->amplitude.y);
        visitField("frequency", force->frequency);
    } else if (auto* pair = std::get_if<ContactPair>(&type)) {
        visitField("friction", pair->friction);
        visitField("static_friction", pair->staticFriction);
        visitField("restitution", pair->restitution);
        visitField("tangential_restitution", pair->tangentialRestitution);
    }
}

} // namespace

const std::vector<LinkTypeSpec>& getLinkTypeSpecs()
{
    static const std::vector<LinkTypeSpec> specs{
        {"spring", Text::tr("Spring %1"), Spring{}},
        {"rod", Text::tr("Rod %1"), Rod{}},
        {"rope", Text::tr("Rope %1"), Rope{}},
        {"hinge", Text::tr("Hinge %1"), Hinge{}},
        {"weld", Text::tr("Weld %1"), Weld{}},
        {"prismatic", Text::tr("Rail %1"), Prismatic{}},
        {"force", Text::tr("Applied force %1"), ExternalForce{}},
        {"contact_pair", Text::tr("Contact pair %1"), ContactPair{}},
    };
    return specs;
}

const LinkTypeSpec& getLinkTypeSpec(const LinkDefinition& link)
{
    return getLinkTypeSpecs()[link.type.index()];
}

std::vector<BodyId> listLinkedBodies(const LinkDefinition& link)
{
    std::vector<BodyId> ids;
    for (const Endpoint* endpoint : {&link.from, &link.to}) {
        if (endpoint->body)
            ids.push_back(*endpoint->body);
    }
    if (const auto* rope = std::get_if<Rope>(&link.type)) {
        for (const Rope::Pulley& pulley : rope->pulleys)
            ids.push_back(pulley.body);
    }
    return ids;
}

bool hasLinkField(const LinkDefinition& link, std::string_view id)
{
    bool isFound = false;
    forEachLinkField(link.type, [&](std::string_view fieldId, const auto&) { isFound |= fieldId == id; });
    return isFound;
}

std::optional<double> findLinkField(const LinkDefinition& link, std::string_view id)
{
    std::optional<double> value;
    forEachLinkField(link.type, [&](std::string_view fieldId, const auto& field) {
        if (fieldId == id)
            value = field;
    });
    return value;
}

void setLinkField(LinkDefinition& link, std::string_view id, double value)
{
    if (isLinkOfType<Hinge>(link))
        link.type = Hinge{};
    forEachLinkField(link.type, [&](std::string_view fieldId, auto& field) {
        if (fieldId == id)
            field = value;
    });
}

} // namespace impetus
