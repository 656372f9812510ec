#include "rigid/scene/Scene.h"

#include "rigid/scene/LinkCompiler.h"

namespace impetus::rigid {

namespace {

Body compileBody(const BodyDefinition& definition, bool allowsRotation)
{
    Body body{.initialState = createBodyState(definition),
              .linearDrag = definition.linearDrag,
              .quadraticDrag = definition.quadraticDrag};
    BodyState& state = body.initialState;
    state.inertia = allowsRotation && !std::holds_alternative<Point>(definition.shape) ? state.inertia : 0;
    if (!definition.isFixed)
        body.inverseMass = {1 / state.mass, state.inertia > 0 ? 1 / state.inertia : 0};
    body.size = body.thickness = state.radius > 0 ? state.radius : infinity;
    return body;
}

} // namespace

Scene::Scene(Environment newEnvironment, std::span<const BodyDefinition> bodyDefinitions,
             std::span<const LinkDefinition> linkDefinitions, double time)
    : environment(std::move(newEnvironment)), startTime(time),
      definedBodyCount(static_cast<int>(bodyDefinitions.size()))
{
    const auto addBody = [&](Body body, std::vector<Part> newParts) {
        const BodyState& state = body.initialState;
        body.firstPart = static_cast<int>(parts.size());
        double maxThickness = 0;
        for (Part& part : newParts) {
            part.body = static_cast<int>(bodies.size());
            maxThickness = std::max(maxThickness, computeThickness(part));
            body.usesRotation |= part.kind != Part::Kind::Circle && !body.isFixed();
            parts.push_back(std::move(part));
        }
        body.endPart = static_cast<int>(parts.size());
        body.thickness = maxThickness > 0 ? maxThickness : body.thickness;
        initialConfiguration.motions.push_back(
            {.position = state.position, .velocity = {state.velocity, state.angularVelocity}});
        initialConfiguration.localIndices.push_back(body.isFixed() ? fixedBody : 0);
        bodies.push_back(std::move(body));
    };
    for (const BodyDefinition& definition : bodyDefinitions)
        addBody(compileBody(definition, environment.allowsRotation),
                definition.collides
                    ? createParts(definition.shape, definition.position, definition.angle * radiansPerDegree)
                    : std::vector<Part>());
    addBody({}, {});

    for (Boundary& boundary : environment.boundaries) {
        boundary.coefficients = normaliseCoefficients(boundary.coefficients);
        addBody({}, {createHalfPlane(boundary.normal, boundary.offset)});
    }
    compileLinks(linkDefinitions, *this); // pairs override the coefficients as they were given
    environment.coefficients = normaliseCoefficients(environment.coefficients);

    std::vector<Aabb> fixedBoxes;
    for (int index = 0; index < std::ssize(parts); ++index) {
        if (bodies[parts[index].body].isFixed()) {
            fixedParts.push_back(index);
            fixedBoxes.push_back(parts[index].computeBounds(initialConfiguration.motions[parts[index].body]));
        }
    }
    fixedTree = AabbTree(fixedBoxes);
}

const ContactCoefficients* Scene::findCoefficients(int bodyA, int bodyB) const
{
    const std::pair key{std::min(bodyA, bodyB), std::max(bodyA, bodyB)};
    if (const auto found = pairOverrides.find(key); found != pairOverrides.end())
        return found->second ? &*found->second : nullptr;
    return isBoundary(key.second) ? &environment.boundaries[key.second - definedBodyCount - 1].coefficients
                                  : &environment.coefficients;
}

double Scene::getSize(PartPair pair, double Body::* dimension) const
{
    const auto getFor = [&](int part) {
        const Body& body = bodies[parts[part].body];
        return body.isFixed() ? infinity : body.*dimension;
    };
    return std::min(getFor(pair.first), getFor(pair.second));
}

Aabb Scene::computeBounds(int body, const Motion& motion) const
{
    Aabb bounds;
    for (const int part : bodies[body].getParts())
        bounds.expandToInclude(parts[part].computeBounds(motion));
    return bounds;
}

std::vector<int> Scene::sortByLinks(std::span<const int> members) const
{
    std::vector<int> order;
    std::vector<bool> isListed(bodies.size());
    const auto addBody = [&](int body) {
        if (!isListed[body])
            order.push_back(body);
        isListed[body] = true;
    };
    for (std::size_t visitedCount = 0; const int member : members) {
        for (addBody(member); visitedCount < order.size(); ++visitedCount)
            forEachLinkedBody(order[visitedCount], addBody);
    }
    return order;
}

void Scene::collectLinks(std::span<const int> members, std::vector<int> Body::* list, std::vector<int>& indices) const
{
    indices.clear();
    for (const int body : members)
        indices.append_range(bodies[body].*list);
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
}

} // namespace impetus::rigid
