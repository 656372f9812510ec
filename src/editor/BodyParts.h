#pragma once

#include "editor/Parts.h"

namespace impetus::editor {

// The `addPart` functions of the parts that are bodies.

void addBlock(SceneDraft& draft, const PartInput& input, const Text& name);
void addRoundBody(SceneDraft& draft, const PartInput& input, const Text& name, Circle::MassDistribution distribution);
template <Circle::MassDistribution distribution>
void addCircle(SceneDraft& draft, const PartInput& input, const Text& name)
{
    addRoundBody(draft, input, name, distribution);
}
void addRamp(SceneDraft& draft, const PartInput& input, const Text& name);
void addTable(SceneDraft& draft, const PartInput& input, const Text& name);
/// A block on two hinged wheels of 1 g.
void addCart(SceneDraft& draft, const PartInput& input, const Text& name);
void addPolygon(SceneDraft& draft, const PartInput& input, const Text& name);
void addTrack(SceneDraft& draft, const PartInput& input, const Text& name);
/// An ideal pulley: a fixed disc without contacts, over which a rope slides freely.
void addPulley(SceneDraft& draft, const PartInput& input, const Text& name);

} // namespace impetus::editor
