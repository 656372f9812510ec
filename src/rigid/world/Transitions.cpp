#include "rigid/world/Transitions.h"

namespace impetus::rigid {

namespace {

using TransitionKind = TransitionEvent::Kind;

struct PairRegime {
    bool isSliding = false;
    bool isLoaded = false;
};

/// The keys are a movable body, the earlier in the file if both are, and the other body.
std::map<std::pair<int, int>, PairRegime> collectPairRegimes(const Scene& scene, std::span<const Island> islands)
{
    std::map<std::pair<int, int>, PairRegime> regimes;
    for (const Contact& contact : islands | std::views::transform(&Island::contacts) | std::views::join) {
        std::pair<int, int> pair = std::minmax({contact.feature.getBodyA(), contact.feature.getBodyB()});
        if (scene.bodies[pair.first].isFixed())
            std::swap(pair.first, pair.second);
        PairRegime& regime = regimes[pair];
        regime.isSliding |= contact.slipSign != 0;
        regime.isLoaded |= contact.load.x > 0;
    }
    return regimes;
}

/// By the index of the link. A rope that pulleys divide is taut if any of its stretches is.
std::map<int, bool> collectRopeTautness(const Scene& scene, std::span<const Island> islands)
{
    std::map<int, bool> tautness;
    for (const Island& island : islands) {
        for (const std::vector<int>* indices : {&island.constraints, &island.slackConstraints}) {
            for (const int index : *indices) {
                if (const Constraint& constraint = scene.constraints[index]; constraint.kind == Constraint::Kind::Rope)
                    tautness[constraint.link] |= indices == &island.constraints;
            }
        }
    }
    return tautness;
}

BodyId findFirstMovableBody(const Scene& scene, int linkIndex)
{
    for (const Constraint& constraint : scene.constraints) {
        for (const Attachment& node : constraint.nodes) {
            if (constraint.link == linkIndex && !scene.bodies[node.body].isFixed())
                return scene.bodies[node.body].initialState.id;
        }
    }
    return {};
}

} // namespace

void logTransitions(const Scene& scene, std::span<const Island> previousIslands, const Island& cluster, double time,
                    TransitionLog& log)
{
    constexpr int maxBodyCount = 50;
    if (scene.definedBodyCount > maxBodyCount || time == scene.startTime)
        return;
    const auto regimes = collectPairRegimes(scene, {&cluster, 1});
    for (const auto& [pair, previous] : collectPairRegimes(scene, previousIslands)) {
        const auto current = regimes.find(pair);
        if (current != regimes.end() && (current->second.isSliding == previous.isSliding || !current->second.isLoaded))
            continue;
        log.addEvent({time,
                      current == regimes.end() ? TransitionKind::LiftOff
                      : previous.isSliding     ? TransitionKind::Stick
                                               : TransitionKind::Slip,
                      scene.bodies[pair.first].initialState.id,
                      pair.second < scene.definedBodyCount ? std::optional(scene.bodies[pair.second].initialState.id)
                                                           : std::nullopt});
    }
    const std::map<int, bool> tautness = collectRopeTautness(scene, {&cluster, 1});
    for (const auto& [linkIndex, wasTaut] : collectRopeTautness(scene, previousIslands)) {
        if (const auto current = tautness.find(linkIndex); current != tautness.end() && current->second != wasTaut)
            log.addEvent({time, wasTaut ? TransitionKind::Slack : TransitionKind::Taut,
                          findFirstMovableBody(scene, linkIndex), std::nullopt, scene.initialLinks[linkIndex].id});
    }
}

} // namespace impetus::rigid
