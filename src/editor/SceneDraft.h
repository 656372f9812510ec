#pragma once

#include "model/Pose.h"
#include "model/SceneEdits.h"

namespace impetus::editor {

using BodyIds = std::vector<BodyId>;

struct Selection {
    BodyIds bodyIds; ///< The first is the primary selection.
    std::vector<LinkId> linkIds;

    bool operator==(const Selection&) const = default;
    bool empty() const { return bodyIds.empty() && linkIds.empty(); }
    std::size_t size() const { return bodyIds.size() + linkIds.size(); }
};

/// A mutable copy of the initial scene of an experiment. It may be invalid until `createExperiment` is called.
class SceneDraft : public EditedScene {
public:
    explicit SceneDraft(Experiment experiment, Selection initialSelection = {});

    Selection selection;

    const Experiment& getOriginal() const { return original_; }
    bool hasFloor() const { return parameters.at("floor") != 0; }
    // These throw InputError if there is no part `id`.
    const BodyDefinition& getBody(BodyId id) const;
    BodyDefinition& getBody(BodyId id);
    const LinkDefinition& getLink(LinkId id) const;
    LinkDefinition& getLink(LinkId id);
    const BodyAppearance& getAppearance(BodyId id) const;
    Vec2 getPosition(const Endpoint& endpoint) const;
    bool isMovable(std::optional<BodyId> id) const { return id && !getBody(*id).isFixed; }

    /// Appends a number to the name if it is taken.
    BodyId addBody(BodyDefinition body, BodyAppearance appearance);
    LinkId addLink(LinkDefinition link);
    /// Applies the rigid motion from `from` to `to` to the bodies `ids` and their anchors.
    void moveBodies(const BodyIds& ids, const Pose& from, const Pose& to);
    void translateBodies(const BodyIds& ids, Vec2 displacement) { moveBodies(ids, {}, {displacement}); }
    /// Applies `mapPoint` to the anchors on the bodies `ids`.
    void mapAnchors(const BodyIds& ids, const std::function<Vec2(Vec2)>& mapPoint);
    /// Applies `mapPoint` to the ends of the selected links that are fixed to the world.
    void mapSelectedWorldAnchors(const std::function<Vec2(Vec2)>& mapPoint);

    /// Returns an experiment that can be run and saved, without timed edits, or throws InputError.
    Experiment createExperiment() const;

private:
    std::string createUniqueName(const std::string& name) const;

    Experiment original_;
    std::map<BodyId, BodyAppearance> addedAppearances_;
    BodyId nextBodyId_;
    LinkId nextLinkId_;
};

/// Returns `body` after the rigid motion from `from` to `to`.
BodyDefinition transformBody(BodyDefinition body, const Pose& from, const Pose& to);

/// Whether one of the bodies of `link` can move. A file cannot hold any other link.
bool hasMovableBody(const SceneDraft& draft, const LinkDefinition& link);

/// Whether both ends of `link` and all of its pulleys are on one body.
bool isSelfLink(const LinkDefinition& link);

} // namespace impetus::editor
