#include "rigid/scene/LinkCompiler.h"

#include <set>
#include <utility>

namespace impetus::rigid {

namespace {

using Kind = Constraint::Kind;

class LinkCompiler {
public:
    LinkCompiler(std::span<const LinkDefinition> links, Scene& scene)
        : scene_(scene), motions_(scene.initialConfiguration.motions)
    {
        for (const LinkDefinition& link : links) {
            const int from = findBody(link.from.body);
            const int to = findBody(link.to.body);
            if (std::holds_alternative<Prismatic>(link.type))
                nonRotatingBodies_.insert(from);
            if (std::holds_alternative<Weld>(link.type) && (scene.bodies[from].isFixed() || scene.bodies[to].isFixed()))
                nonRotatingBodies_.insert({from, to});
        }
    }

    void addLink(const LinkDefinition& link)
    {
        scene_.initialLinks.push_back({.id = link.id});
        from_ = createAttachment(link.from);
        to_ = createAttachment(link.to);
        pivot_ = link.from.anchor.value_or(motions_[from_.body].position);
        std::visit([&](const auto& type) { compile(type); }, link.type);
    }

private:
    int findBody(std::optional<BodyId> id) const
    {
        const auto definedBodies = std::span(scene_.bodies).first(scene_.definedBodyCount);
        const auto getId = [](const Body& body) { return body.initialState.id; };
        return id ? static_cast<int>(std::ranges::lower_bound(definedBodies, *id, {}, getId) - definedBodies.begin())
                  : scene_.getWorldIndex();
    }
    Attachment createAttachment(int body, Vec2 point) const { return {body, point - motions_[body].position}; }
    Attachment createAttachment(const Endpoint& endpoint) const
    {
        const int body = findBody(endpoint.body);
        return endpoint.anchor && !isPoint(body) ? createAttachment(body, *endpoint.anchor) : Attachment{body};
    }
    bool isPoint(int body) const
    {
        return !scene_.bodies[body].isFixed() && scene_.bodies[body].inverseMass.angular == 0;
    }
    int getLinkIndex() const { return static_cast<int>(scene_.initialLinks.size()) - 1; }

    void attach(const Attachment& attachment, double size, std::vector<int> Body::* list, std::size_t index)
    {
        Body& body = scene_.bodies[attachment.body];
        body.usesRotation |= attachment.offset != Vec2{};
        if (body.initialState.radius == 0 && size > 0)
            body.size = body.thickness = std::min(body.size, size);
        if (!body.isFixed())
            (body.*list).push_back(static_cast<int>(index));
    }

    /// Sets the rest value of a path so that its gap is `gap` at the start.
    Constraint& addConstraint(Constraint constraint, double gap = 0)
    {
        Configuration& configuration = scene_.initialConfiguration;
        constraint.link = getLinkIndex();
        constraint.firstSegment = static_cast<int>(configuration.segmentAngles.size());
        configuration.segmentAngles.resize(configuration.segmentAngles.size() + constraint.nodes.size() - 1);
        constraint.updateSegmentAngles(configuration);
        const bool isPath = constraint.kind >= Kind::Rod;
        if (isPath) {
            const double error = constraint.computeError(configuration);
            constraint.restValue = constraint.kind == Kind::Stop ? error - gap : gap - error;
            constraint.size = Segment(constraint.nodes[0], constraint.nodes[1], motions_).length + gap;
        }
        for (const Attachment& node : constraint.nodes)
            attach(node, isPath ? constraint.size : 0, &Body::constraints, scene_.constraints.size());
        return scene_.constraints.emplace_back(std::move(constraint));
    }

    void addLoad(Load load)
    {
        load.link = getLinkIndex();
        load.from = from_;
        load.to = to_;
        for (const Attachment& end : {from_, to_})
            attach(end, load.restLength, &Body::loads, scene_.loads.size());
        scene_.loads.push_back(load);
    }

    void addAxis(Vec2 axis)
    {
        addConstraint({.kind = Kind::Axis,
                       .nodes = {from_, createAttachment(to_.body, motions_[from_.body].toWorld(from_.offset))},
                       .axis = axis});
    }

    /// A point that is not at the pivot circles it, as on a massless arm.
    void addPin(Vec2 pivot)
    {
        for (Attachment* end : {&from_, &to_})
            *end = isPoint(end->body) ? Attachment{end->body} : createAttachment(end->body, pivot);
        if (Segment(from_, to_, motions_).length > 1e-12 * computeL1Norm(pivot) + 1e-20) {
            compile(Rod{});
        } else {
            addAxis({1, 0});
            addAxis({0, 1});
        }
        scene_.pairOverrides[std::minmax(from_.body, to_.body)] = std::nullopt;
    }

    /// A point has no orientation, so it cannot hold that of another body.
    void addAngle(double speed)
    {

        if (!isPoint(from_.body) && !isPoint(to_.body))
            addConstraint({.kind = Kind::Angle, .nodes = {from_, to_}, .speed = speed});
    }

    void compile(const Spring& spring)
    {
        const double restLength = spring.length.value_or(Segment(from_, to_, motions_).length);
        scene_.initialLinks.back().restLength = restLength;
        addLoad({.isSpring = true, .stiffness = spring.stiffness, .damping = spring.damping, .restLength = restLength});
    }

    void compile(const Rod&)
    {
        scene_.initialLinks.back().restLength = addConstraint({.kind = Kind::Rod, .nodes = {from_, to_}}).restValue;
    }

    /// A pulley that is lighter than this, relative to its load, would only add rounding error.
    void limitPulleyMobility(std::span<const Attachment> nodes)
    {
        constexpr double minRelativeMass = 1e-8;
        const double maxMass = std::ranges::max(nodes | std::views::transform([&](const Attachment& node) {
                                                    return scene_.bodies[node.body].initialState.mass;
                                                }));
        for (const Attachment& node : nodes | std::views::filter(&Attachment::grips)) {
            InverseMass& inverseMass = scene_.bodies[node.body].inverseMass;
            inverseMass.linear = std::min(inverseMass.linear, 1 / (minRelativeMass * maxMass));
            inverseMass.angular = std::min(inverseMass.angular, 1 / (minRelativeMass * maxMass * square(node.radius)));
        }
    }

    std::vector<Attachment> createRopeNodes(const Rope& rope) const
    {
        std::vector nodes{from_};
        for (const Rope::Pulley& pulley : rope.pulleys) {
            const int index = findBody(pulley.body);
            const Body& body = scene_.bodies[index];
            nodes.push_back({index,
                             {},
                             pulley.isClockwise ? -body.size : body.size,
                             body.inverseMass.angular > 0 && !nonRotatingBodies_.contains(index)});
        }
        nodes.push_back(to_);
        // An end on the adjacent pulley is wound on that, as on a yo-yo.
        if (nodes.size() > 2 && from_.body == nodes[1].body)
            nodes.erase(nodes.begin());
        if (nodes.size() > 2 && to_.body == nodes[nodes.size() - 2].body)
            nodes.pop_back();
        return nodes;
    }

    void compile(const Rope& rope)
    {
        const std::vector<Attachment> nodes = createRopeNodes(rope);
        if (nodes.size() < rope.pulleys.size() + 2)
            scene_.woundRopes.push_back({getLinkIndex(), nodes});
        limitPulleyMobility(nodes);
        const double tautLength = computeRopeLength(nodes, motions_);
        scene_.initialLinks.back().restLength = rope.length.value_or(tautLength);
        // A length that was typed with four digits may be a little short.
        const double excess = rope.length.value_or(tautLength) - tautLength;
        const double slack =
            (excess > -5e-4 * tautLength ? std::max(0.0, excess) : excess) /
            (1 + std::ranges::count(std::span(nodes).subspan(1, nodes.size() - 2), true, &Attachment::grips));
        for (std::size_t first = 0, last = 1; last < nodes.size(); ++last) {
            if (nodes[last].grips || last + 1 == nodes.size())
                addConstraint({.kind = Kind::Rope,
                               .nodes = {nodes.begin() + std::exchange(first, last), nodes.begin() + last + 1}},
                              slack);
        }
        for (const auto [from, to] : nodes | std::views::pairwise) {
            const Constraint stop{.kind = Kind::Stop, .nodes = {{from.body, from.offset}, {to.body, to.offset}}};
            const double minDistance = 1.1 * std::abs(to.radius - from.radius);
            if (minDistance > 0)
                addConstraint(stop,
                              std::max(0.0, Segment(stop.nodes[0], stop.nodes[1], motions_).length - minDistance));
        }
    }

    void compile(const Hinge& hinge)
    {
        addPin(pivot_);
        if (hinge.motorSpeed)
            addAngle(*hinge.motorSpeed);
        if (hinge.motorTorque)
            addLoad({.torque = *hinge.motorTorque});
    }

    void compile(const Weld&)
    {
        addPin(motions_[isPoint(to_.body) ? to_.body : from_.body].position);
        addAngle(0);
    }

    void compile(const Prismatic& prismatic)
    {
        addAxis(perpendicular(createUnitVector(prismatic.axisAngle * radiansPerDegree)));
        addAngle(0);
    }

    void compile(const ExternalForce& force)
    {
        addLoad({.force = force.amplitude, .angularFrequency = 2 * std::numbers::pi * force.frequency});
    }

    /// The world stands for the floor, which is the first boundary.
    void compile(const ContactPair& pair)
    {
        const auto [first, last] = std::minmax(from_.body, to_.body);
        const int second = last == scene_.getWorldIndex() && !scene_.environment.boundaries.empty() ? last + 1 : last;
        if (!scene_.findCoefficients(first, second))
            return;
        const ContactCoefficients& defaults = scene_.environment.coefficients;
        scene_.pairOverrides[{first, second}] = normaliseCoefficients(
            {pair.friction.value_or(defaults.friction), pair.staticFriction.value_or(defaults.staticFriction),
             pair.restitution.value_or(defaults.restitution),
             pair.tangentialRestitution.value_or(defaults.tangentialRestitution)});
    }

    Scene& scene_;
    std::span<const Motion> motions_;
    std::set<int> nonRotatingBodies_;
    Attachment from_;
    Attachment to_;
    Vec2 pivot_;
};

} // namespace

ContactCoefficients normaliseCoefficients(ContactCoefficients coefficients)
{
    // The edges of a narrower friction cone would be dependent rows.
    constexpr double minFriction = 2e-5;
    coefficients.staticFriction = std::max(coefficients.staticFriction, coefficients.friction);
    for (double* value : {&coefficients.friction, &coefficients.staticFriction})
        *value = *value < minFriction ? 0 : *value;
    return coefficients;
}

void compileLinks(std::span<const LinkDefinition> links, Scene& scene)
{
    LinkCompiler compiler(links, scene);
    for (const LinkDefinition& link : links)
        compiler.addLink(link);
    for (Body& body : scene.bodies) {
        if (body.size == infinity)
            body.size = body.thickness = 1;
    }
    for (Constraint& constraint : scene.constraints) {
        if (constraint.kind == Kind::Axis)
            constraint.size =
                std::min(scene.bodies[constraint.nodes[0].body].size, scene.bodies[constraint.nodes[1].body].size);
    }
}

} // namespace impetus::rigid
