#include "labs/workshop/WorkshopDiagrams.h"

#include "model/LinkFields.h"
#include "model/SortedLookup.h"

#include <ranges>

namespace impetus::workshop {

namespace {

using ForceKind = FreeBodyDiagram::Kind;

void addContactForces(const ContactState& contact, FreeBodyDiagram& diagram)
{
    if (contact.body != diagram.body && contact.otherBody != diagram.body)
        return;
    const double sign = contact.body == diagram.body ? 1 : -1;
    const ForceKind frictionKind = contact.isSliding ? ForceKind::KineticFriction : ForceKind::StaticFriction;
    const ContactPatch wholeContact{contact.position, contact.normalForce, contact.frictionForce};
    for (const ContactPatch& patch : contact.patches.empty() ? std::span(&wholeContact, 1) : contact.patches) {
        diagram.forces.push_back({ForceKind::Normal, patch.position, sign * patch.normalForce});
        diagram.forces.push_back({frictionKind, patch.position, sign * patch.frictionForce});
    }
}

/// Each straight segment pulls on the bodies at its two ends, so a pulley gets two forces.
void addSegmentForces(const LinkDefinition& link, const LinkState& state, FreeBodyDiagram& diagram)
{
    const auto* rope = std::get_if<Rope>(&link.type);
    const ForceKind kind = rope ? ForceKind::Tension : isLinkOfType<Spring>(link) ? ForceKind::Spring : ForceKind::Rod;
    const auto getNodeBody = [&](std::size_t index) {
        return index == 0                              ? link.from.body
               : rope && index <= rope->pulleys.size() ? rope->pulleys[index - 1].body
                                                       : link.to.body;
    };
    for (std::size_t segment = 0; segment < state.tensions.size(); ++segment) {
        for (const std::size_t side : {0UZ, 1UZ}) {
            const Vec2 point = state.points[2 * segment + side];
            const Vec2 span = state.points[2 * segment + 1 - side] - point;
            if (getNodeBody(segment + side) == diagram.body && span != Vec2{})
                diagram.forces.push_back({kind, point, state.tensions[segment] / length(span) * span});
        }
    }
    for (const KnotForce& knot : state.knotForces) {
        if (knot.body == diagram.body)
            diagram.forces.push_back({ForceKind::Normal, knot.position, knot.force});
    }
}

void addLinkForces(const LinkDefinition& link, const LinkState& state, FreeBodyDiagram& diagram)
{
    if (isLinkOfType<Spring, Rod, Rope>(link))
        return addSegmentForces(link, state, diagram);
    if (state.points.empty() || (link.from.body != diagram.body && link.to.body != diagram.body))
        return;
    const double sign = link.from.body == diagram.body ? 1 : -1;
    const Vec2 position = sign > 0 ? state.points.front() : state.points.back();
    diagram.forces.push_back(
        {isLinkOfType<ExternalForce>(link) ? ForceKind::Applied : ForceKind::Reaction, position, sign * state.force});
    diagram.couples.push_back({position, sign * state.torque});
}

void removeRoundingErrors(FreeBodyDiagram& diagram, double bodyRadius)
{
    constexpr double relativeTolerance = 1e-10;
    double minForce = 0;
    for (const FreeBodyDiagram::Force& force : diagram.forces)
        minForce = std::max(minForce, relativeTolerance * length(force.value));
    std::erase_if(diagram.forces, [&](const auto& force) { return length(force.value) <= minForce; });
    std::erase_if(diagram.couples,
                  [&](const auto& couple) { return std::abs(couple.torque) <= minForce * bodyRadius; });
}

void numberForces(std::vector<FreeBodyDiagram::Force>& forces)
{
    std::ranges::stable_sort(forces, {}, &FreeBodyDiagram::Force::kind);
    for (const auto group :
         forces | std::views::chunk_by([](const auto& a, const auto& b) { return a.kind == b.kind; })) {
        for (const auto [index, force] : std::views::enumerate(group))
            force.number = group.size() > 1 ? static_cast<int>(index) + 1 : 0;
    }
}

/// The y axis points along the greatest normal force. Without a contact, it points along the greatest force of a link,
/// which gives a pendulum its tangential and radial axes.
Vec2 findSurfaceAxis(const FreeBodyDiagram& diagram)
{
    const auto getRank = [](const FreeBodyDiagram::Force& force) {
        const bool isConstraint = force.kind == ForceKind::Tension || force.kind == ForceKind::Rod;
        return std::pair(force.kind == ForceKind::Normal ? 2 : isConstraint ? 1 : 0, length(force.value));
    };
    const auto force = std::ranges::max_element(diagram.forces, {}, getRank);
    return force == diagram.forces.end() || getRank(*force).first == 0
               ? Vec2{1, 0}
               : -perpendicular(force->value) / length(force->value);
}

/// A body at rest is about to move along its acceleration.
Vec2 findVelocityAxis(const FreeBodyDiagram& diagram, const BodyState& body)
{
    constexpr double minMagnitude = 1e-9;
    for (const Vec2 vector : {body.velocity, body.acceleration}) {
        if (length(vector) > minMagnitude)
            return vector / length(vector);
    }
    return findSurfaceAxis(diagram);
}

Vec2 findXAxis(const FreeBodyDiagram& diagram, const BodyState& body, const ComponentAxes& axes)
{
    switch (axes.direction) {
    case ComponentAxes::Direction::Surface:
        return findSurfaceAxis(diagram);
    case ComponentAxes::Direction::Velocity:
        return findVelocityAxis(diagram, body);
    case ComponentAxes::Direction::Angle:
        return createUnitVector(axes.angle * radiansPerDegree);
    case ComponentAxes::Direction::Horizontal:
        break;
    }
    return {1, 0};
}

} // namespace

FreeBodyDiagram createFreeBodyDiagram(const Snapshot& snapshot, const BodyState& body)
{
    const BodyDefinition& definition = *findSortedById(snapshot.bodyDefinitions, body.id);
    const double dragCoefficient = definition.linearDrag + definition.quadraticDrag * length(body.velocity);
    FreeBodyDiagram diagram{
        .body = body.id,
        .centreOfMass = body.position,
        .forces = {{ForceKind::Weight, body.position, {0, -body.mass * snapshot.parameters.at("gravity")}},
                   {ForceKind::Drag, body.position, -dragCoefficient * body.velocity}}};
    for (const ContactState& contact : snapshot.state.contactStates)
        addContactForces(contact, diagram);
    for (const auto& [link, linkState] : std::views::zip(snapshot.linkDefinitions, snapshot.state.links))
        addLinkForces(link, linkState, diagram);
    removeRoundingErrors(diagram, body.radius);
    numberForces(diagram.forces);
    diagram.xAxis = findXAxis(diagram, body, snapshot.experiment->dashboard.componentAxes);
    return diagram;
}

std::vector<FreeBodyDiagram> createFreeBodyDiagrams(const Snapshot& snapshot)
{
    constexpr std::size_t maxDiagramCount = 12;
    std::vector<const BodyState*> bodies;
    for (const BodyId id : snapshot.experiment->selectedBodyIds | std::views::take(maxDiagramCount)) {
        if (const BodyState* body = snapshot.state.findBody(id); body && body->mass > 0)
            bodies.push_back(body);
    }
    if (bodies.empty()) {
        for (const BodyState& body : snapshot.state.bodies) {
            if (body.mass > 0 && bodies.size() <= maxDiagramCount)
                bodies.push_back(&body);
        }
        if (bodies.size() > maxDiagramCount)
            bodies.resize(1);
    }
    return {std::from_range, bodies | std::views::transform([&](const BodyState* body) {
                                 return createFreeBodyDiagram(snapshot, *body);
                             })};
}

} // namespace impetus::workshop
