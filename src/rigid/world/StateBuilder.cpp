#include "rigid/world/StateBuilder.h"

namespace impetus::rigid {

namespace {

void addKnotForces(const Scene& scene, const Constraint& stop, double force, std::span<const Motion> motions,
                   LinkState& link)
{
    const Segment segment(stop.nodes[0], stop.nodes[1], motions);
    for (const auto& [node, position, sign] :
         {std::tuple(stop.nodes[0], segment.start, -1.0), std::tuple(stop.nodes[1], segment.getEnd(), 1.0)}) {
        if (const Body& body = scene.bodies[node.body]; !body.isFixed())
            link.knotForces.push_back({body.initialState.id, position, sign * force * segment.direction});
    }
}

/// Gives each wound end a segment of length 0, and makes the rest length that of the part that is unwound now.
void completeWoundRope(const Scene& scene, const WoundRope& rope, const Configuration& configuration, LinkState& link)
{
    if (rope.nodes.front().radius != 0) {
        link.points.insert(link.points.begin(), 2, link.points.front());
        link.tensions.insert(link.tensions.begin(), link.tensions.front());
    }
    if (rope.nodes.back().radius != 0) {
        link.points.insert(link.points.end(), 2, link.points.back());
        link.tensions.push_back(link.tensions.back());
    }
    link.restLength = computeRopeLength(rope.nodes, configuration.motions);
    for (const Constraint& constraint : std::ranges::equal_range(scene.constraints, rope.link, {}, &Constraint::link))
        link.restLength +=
            constraint.kind == Constraint::Kind::Rope ? std::max(0.0, constraint.computeError(configuration)) : 0;
}

std::vector<LinkState> createLinkStates(const Scene& scene, const Sample& sample, double time)
{
    const std::span<const Motion> motions = sample.configuration.motions;
    std::vector<LinkState> links = scene.initialLinks;
    const auto addSegment = [&](LinkState& link, const Attachment& from, const Attachment& to, double tension) {
        const Segment segment(from, to, motions);
        if (link.points.empty())
            link.force = tension * segment.direction;
        link.points.insert(link.points.end(), {segment.start, segment.getEnd()});
        link.tensions.push_back(tension);
    };
    for (const auto& [constraint, force] : std::views::zip(scene.constraints, sample.constraintForces)) {
        LinkState& link = links[constraint.link];
        const Attachment& from = constraint.nodes[0];
        if (constraint.kind == Constraint::Kind::Axis) {
            link.points = {motions[from.body].toWorld(from.offset)};
            link.force += force * constraint.axis;
        } else if (constraint.kind == Constraint::Kind::Angle) {
            link.torque += force;
        } else if (constraint.kind != Constraint::Kind::Stop) {
            for (const auto& [start, end] : constraint.nodes | std::views::pairwise)
                addSegment(link, start, end, force);
        } else if (force > 0) {
            addKnotForces(scene, constraint, force, motions, link);
        }
    }
    for (const WoundRope& rope : scene.woundRopes)
        completeWoundRope(scene, rope, sample.configuration, links[rope.link]);
    for (const Load& load : scene.loads) {
        LinkState& link = links[load.link];
        const Load::Result result = load.evaluate(motions, time);
        if (load.isSpring) {
            addSegment(link, load.from, load.to, result.tension);
            continue;
        }
        link.points = {motions[load.from.body].toWorld(load.from.offset)};
        link.force += result.force;
        link.torque += load.torque;
    }
    return links;
}

ContactPatch sumPointForces(std::ranges::input_range auto&& points)
{
    ContactPatch patch;
    double weight = 0;
    for (const PointForce& point : points) {
        patch.position += point.load.x * point.position;
        patch.normalForce += point.load.x * point.normal;
        patch.frictionForce += point.load.y * perpendicular(point.normal);
        weight += point.load.x;
    }
    patch.position = patch.position / weight;
    return patch;
}

/// Returns no patches if all `points` lie in one plane.
std::vector<ContactPatch> splitIntoPatches(std::span<const PointForce> points)
{
    constexpr double angleTolerance = 1e-3;
    const auto isCoplanarWith = [](const PointForce& first) {
        return [&first](const PointForce& point) {
            const Vec2 offset = point.position - first.position;
            return length(point.normal - first.normal) <= angleTolerance &&
                   std::abs(dot(offset, first.normal)) <= angleTolerance * length(offset);
        };
    };
    std::vector<ContactPatch> patches;
    if (std::ranges::all_of(points, isCoplanarWith(points.front())))
        return patches;
    for (std::vector remaining(std::from_range, points); !remaining.empty();) {
        const PointForce first = remaining.front();
        patches.push_back(sumPointForces(remaining | std::views::filter(isCoplanarWith(first))));
        std::erase_if(remaining, isCoplanarWith(first));
    }
    return patches;
}

std::vector<ContactState> createContactStates(const Scene& scene, const Sample& sample)
{
    // The first body of a pair is the later in the file, unless that is fixed.
    std::vector<PointForce> forces;
    std::ranges::copy_if(sample.pointForces, std::back_inserter(forces),
                         [](const PointForce& force) { return force.load.x > 0; });
    for (PointForce& force : forces) {
        if (scene.bodies[force.bodyA].isFixed() ||
            (force.bodyA < force.bodyB && !scene.bodies[force.bodyB].isFixed())) {
            std::swap(force.bodyA, force.bodyB);
            force.normal = -force.normal;
        }
    }
    const auto getPair = [](const PointForce& force) { return std::pair(force.bodyA, force.bodyB); };
    std::ranges::stable_sort(forces, {}, getPair);
    std::vector<ContactState> contacts;
    for (const auto points : forces | std::views::chunk_by([&](const PointForce& a, const PointForce& b) {
                                 return getPair(a) == getPair(b);
                             })) {
        ContactState& contact = contacts.emplace_back(scene.bodies[points.front().bodyA].initialState.id);
        if (!scene.isBoundary(points.front().bodyB))
            contact.otherBody = scene.bodies[points.front().bodyB].initialState.id;
        const ContactPatch sum = sumPointForces(points);
        contact.position = sum.position;
        contact.normalForce = sum.normalForce;
        contact.frictionForce = sum.frictionForce;
        contact.isSliding = std::ranges::any_of(points, &PointForce::isSliding);
        contact.patches = splitIntoPatches(points);
    }
    return contacts;
}

double computeSpringEnergy(const Scene& scene, const Sample& sample)
{
    double energy = 0;
    for (const Load& load : scene.loads) {
        if (load.isSpring)
            energy += load.stiffness *
                      square(Segment(load.from, load.to, sample.configuration.motions).length - load.restLength) / 2;
    }
    return energy;
}

} // namespace

std::vector<BodyState> createBodyStates(const Scene& scene, const Sample& sample)
{
    std::vector<BodyState> states;
    states.reserve(scene.definedBodyCount);
    for (int index = 0; index < scene.definedBodyCount; ++index) {
        const Motion& motion = sample.configuration.motions[index];
        BodyState& state = states.emplace_back(scene.bodies[index].initialState);
        state.position = motion.position;
        state.velocity = motion.velocity.linear;
        state.acceleration = sample.accelerations[index];
        state.angle += motion.angle / radiansPerDegree;
        state.angularVelocity = motion.velocity.angular;
    }
    return states;
}

State createState(const World& world, double time)
{
    const Scene& scene = world.getScene();
    const Sample sample = world.computeSample(time, true);
    State state{.time = time,
                .bodies = createBodyStates(scene, sample),
                .links = createLinkStates(scene, sample, time),
                .contactStates = createContactStates(scene, sample),
                .energy = {.potential = computeSpringEnergy(scene, sample),
                           .dissipated = sample.totals.energy.dissipated,
                           .work = sample.totals.energy.work},
                .contacts = world.getContactLog(),
                .transitions = world.getTransitionLog()};
    state.energy.elastic = state.energy.potential;
    for (const BodyState& body : state.bodies)
        state.energy.potential += body.mass * scene.environment.gravity * body.position.y;
    state.updateTotals();
    return state;
}

} // namespace impetus::rigid
