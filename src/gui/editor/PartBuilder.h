#pragma once

#include "editor/Parts.h"
#include "gui/editor/SceneEditor.h"

namespace impetus {

/// Collects the clicks and drags for the part that is chosen in the palette, previews it, and adds it.
class PartBuilder : public QObject {
    Q_OBJECT

public:
    /// What adding the part would change.
    struct Preview {
        std::vector<BodyDefinition> bodies;
        std::vector<Vec2> linkPoints; ///< As in LinkState.
        std::vector<Vec2> path;       ///< What the user has drawn so far.
        std::optional<Vec2> snapPoint;
    };

    explicit PartBuilder(SceneEditor& sceneEditor);

    /// Null if no part is chosen.
    const editor::PartSpec* getPart() const { return part_; }
    /// Discards the clicks so far. A part returns the run to its start.
    void setPart(const editor::PartSpec* part);
    const Preview& getPreview() const { return preview_; }

    /// Previews the part for the clicks so far, followed by `stroke`. An empty `stroke` shows only the clicks.
    void previewStroke(std::span<const Vec2> stroke, Qt::KeyboardModifiers modifiers = {});
    /// Takes a click, which is a stroke of one point, or a drag. Adds the part if that completes it.
    void addStroke(std::span<const Vec2> stroke, Qt::KeyboardModifiers modifiers = {});
    /// Adds the part with its default size at `point`.
    void dropPart(Vec2 point, Qt::KeyboardModifiers modifiers);
    void removeLastClick();

Q_SIGNALS:
    void partChanged();
    void previewChanged();

private:
    editor::PartInput createInput(std::span<const Vec2> stroke, Qt::KeyboardModifiers modifiers) const;
    bool isFinalClick(Vec2 point) const;
    void addPart(const editor::PartInput& input);

    SceneEditor& editor_;
    const editor::PartSpec* part_ = nullptr;
    std::vector<Vec2> clicks_;
    Preview preview_;
};

} // namespace impetus
