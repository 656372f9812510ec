#pragma once

#include "editor/SceneDraft.h"
#include "editor/SnapSettings.h"

namespace impetus::editor {

/// What the user drew to add a part.
struct PartInput {
    std::vector<Vec2> path; ///< One point for a part with its default size; otherwise a drag, or a series of clicks.
    SnapSettings settings;
    /// Translates the name of a new body.
    std::function<std::string(const Text&)> formatName;

    bool isDrag() const { return length(path.back() - path.front()) > 1.5 * settings.tolerance; }
};

struct PartSpec {
    /// The clicks that add the part.
    enum class InputKind {
        Point,   ///< One.
        Segment, ///< One for each end.
        Route,   ///< One for each end, and for each wheel between them.
        Outline, ///< One for each point, and then the first or the last point again.
    };

    std::string id;
    Text name;
    Text hint;
    InputKind inputKind = InputKind::Point;
    /// Adds the part to `draft`, and selects it. Throws InputError.
    void (*addPart)(SceneDraft& draft, const PartInput& input, const Text& name) = nullptr;
};

/// The parts of the palette: bodies, then links.
const std::vector<PartSpec>& getPartSpecs();

} // namespace impetus::editor
