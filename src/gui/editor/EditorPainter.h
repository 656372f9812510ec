#pragma once

#include "gui/editor/PartBuilder.h"
#include "render/PaintContext.h"

namespace impetus {

// The editor's marks are painted over the scene, in the window only.

/// Marks the selected links, and the selected bodies that the scene does not outline.
void paintEditorSelection(const PaintContext& context, const Snapshot& snapshot, const editor::Selection& selection);
void paintSelectionHandles(const PaintContext& context, const std::vector<editor::Handle>& handles);
void paintHandleValue(const PaintContext& context, const editor::Handle& handle);
void paintPartPreview(const PaintContext& context, const PartBuilder::Preview& preview);
/// The pointer that the arrow keys move.
void paintKeyboardCursor(const PaintContext& context, Vec2 position);

} // namespace impetus
