#pragma once

#include "io/Presets.h"

namespace impetus {

/// A demonstration or a lesson that the gallery offers.
struct GalleryEntry {
    const Lab* lab = nullptr;
    Preset preset;
    bool isLesson = false;
};

using GalleryEntries = std::vector<GalleryEntry>;

/// The presets and lessons that ship with `labs`: by topic, with the lessons last in each, and then by lab.
GalleryEntries listBuiltInGalleryEntries(const Labs& labs);

} // namespace impetus
