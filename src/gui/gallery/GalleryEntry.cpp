#include "gui/gallery/GalleryEntry.h"

namespace impetus {

GalleryEntries listBuiltInGalleryEntries(const Labs& labs)
{
    GalleryEntries entries;
    for (const Lab* lab : labs) {
        for (Preset& preset : listLabPresets(*lab))
            entries.push_back({lab, std::move(preset)});
        for (Preset& lesson : listLabLessons(*lab))
            entries.push_back({lab, std::move(lesson), true});
    }
    std::ranges::stable_sort(entries, {}, [](const GalleryEntry& entry) {
        return std::tuple(!entry.preset.topic, entry.preset.topic, entry.isLesson);
    });
    return entries;
}

} // namespace impetus
