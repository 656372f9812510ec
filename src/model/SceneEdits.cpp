#include "model/SceneEdits.h"

#include "model/BodyFields.h"
#include "model/Error.h"
#include "model/LinkFields.h"
#include "model/Pose.h"
#include "model/SortedLookup.h"
#include "physics/Overloaded.h"

namespace impetus {

namespace {

void setBodyFields(EditedScene& scene, const SetBodyFields& edit)
{
    const auto body = std::ranges::find(scene.bodies, edit.body, &BodyDefinition::id);
    if (body == scene.bodies.end())
        return;
    const Pose oldPose = getPose(*body);
    for (const auto& [field, value] : edit.fields)
        setBodyField(*body, field, value + 0.0);
    const PoseChange change(oldPose, getPose(*body));
    for (LinkDefinition& link : scene.links) {
        for (Endpoint* endpoint : {&link.from, &link.to}) {
            if (endpoint->body == edit.body && endpoint->anchor)
                endpoint->anchor = change.transformPoint(*endpoint->anchor);
        }
    }
    scene.editedBodyIds.insert(edit.body);
}

LinkDefinition createCurrentLink(const Snapshot& snapshot, LinkDefinition link)
{
    for (Endpoint* endpoint : {&link.from, &link.to}) {
        if (endpoint->body && endpoint->anchor)
            endpoint->anchor = PoseChange(getPose(*findSortedById(snapshot.bodyDefinitions, *endpoint->body)),
                                          getPose(*snapshot.state.findBody(*endpoint->body)))
                                   .transformPoint(*endpoint->anchor);
    }
    if (hasLinkField(link, "length") && !findLinkField(link, "length"))
        setLinkField(link, "length", findSortedById(snapshot.state.links, link.id)->restLength);
    return link;
}

} // namespace

EditedScene::EditedScene(const SceneDefinition& scene)
    : parameters(scene.parameters), bodies(scene.bodies.getItems()), links(scene.links.getItems())
{
}

void EditedScene::applyEdit(const ExperimentEdit& edit)
{
    const auto addBody = [&](const AddBody& addition) {
        bodies.push_back(addition.body);
        editedBodyIds.insert(addition.body.id);
    };
    const auto removeBody = [&](const RemoveBody& removal) {
        std::erase_if(bodies, [&](const BodyDefinition& body) { return body.id == removal.body; });
        std::erase_if(links, [&](const LinkDefinition& link) {
            return std::ranges::contains(listLinkedBodies(link), removal.body);
        });
    };
    const auto setLinkFields = [&](const SetLinkFields& linkEdit) {
        if (LinkDefinition* link = findSortedById(links, linkEdit.link)) {
            for (const auto& [field, value] : linkEdit.fields)
                setLinkField(*link, field, value + 0.0);
        }
    };
    std::visit(
        Overloaded{[&](const SetParameter& parameterEdit) { parameters[parameterEdit.id] = parameterEdit.value; },
                   [&](const SetBodyFields& fieldEdit) { setBodyFields(*this, fieldEdit); }, addBody, removeBody,
                   setLinkFields,
                   [&](const SetGeometry& geometryEdit) {
                       geometryEdit.property->setValue(*this, geometryEdit.owner, geometryEdit.value);
                   }},
        edit);
}

BodyDefinition createCurrentBody(const Snapshot& snapshot, const BodyState& body)
{
    const BodyDefinition* definition = findSortedById(snapshot.bodyDefinitions, body.id);
    if (!definition) // the state of a ball has all of its fields
        return createBodyDefinition(body);
    BodyDefinition current = *definition;
    setPose(current, getPose(body));
    current.velocity = body.velocity;
    current.angularVelocity = body.angularVelocity;
    return current;
}

SceneDefinition createCurrentScene(const Snapshot& snapshot)
{
    std::vector<BodyDefinition> bodies;
    bodies.reserve(snapshot.state.bodies.size());
    for (const BodyState& body : snapshot.state.bodies)
        bodies.push_back(createCurrentBody(snapshot, body));
    std::vector<LinkDefinition> links;
    links.reserve(snapshot.linkDefinitions.size());
    for (const LinkDefinition& link : snapshot.linkDefinitions)
        links.push_back(createCurrentLink(snapshot, link));
    return {snapshot.parameters, std::move(bodies), std::move(links)};
}

SceneDefinition applySimultaneousEdits(const Lab& lab, const ExperimentEdits& edits, const SceneDefinition& scene)
{
    EditedScene edited(scene);
    for (const ExperimentEdit& edit : edits)
        edited.applyEdit(edit);
    validateBodyCount(lab, edited.bodies.size());
    if (lab.updateDerivedFields)
        lab.updateDerivedFields(edited.parameters, edited.bodies);
    if (lab.resolveOverlaps)
        lab.resolveOverlaps(edited.parameters, edited.bodies, edited.editedBodyIds);
    return {std::move(edited.parameters), std::move(edited.bodies), std::move(edited.links)};
}

void validateBodyCount(const Lab& lab, std::size_t bodyCount)
{
    if (bodyCount < lab.minBodyCount || bodyCount > lab.maxBodyCount)
        throw InputError(Text::tr("This lab takes from %1 to %2 bodies, not %3.")
                             .withArguments(lab.minBodyCount, lab.maxBodyCount, bodyCount));
}

} // namespace impetus
