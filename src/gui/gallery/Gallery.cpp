#include "gui/gallery/Gallery.h"

namespace impetus {

Gallery::Gallery(QWidget& window, Labs labs) : window_(window), labs_(std::move(labs)) {}

Gallery::~Gallery() = default;

GalleryModel& Gallery::getModel()
{
    if (!model_)
        model_ = std::make_unique<GalleryModel>(listBuiltInGalleryEntries(labs_));
    return *model_;
}

const GalleryEntry* Gallery::findEntry(const Position& position)
{
    const GalleryEntries& entries = getModel().getEntries();
    const auto entry = std::ranges::find_if(entries, [&](const GalleryEntry& candidate) {
        return candidate.lab == position.lab && candidate.preset.id == position.presetId;
    });
    return entry == entries.end() ? nullptr : &*entry;
}

void Gallery::openDialog(const Position& current, bool showsLessons)
{
    if (!dialog_) {
        dialog_ = std::make_unique<GalleryDialog>(getModel(), labs_, &window_);
        connect(dialog_.get(), &GalleryDialog::entryChosen, this, &Gallery::entryChosen);
    }
    dialog_->openAt(findEntry(current), showsLessons);
}

void Gallery::chooseAdjacentEntry(const Position& current, int direction)
{
    const GalleryEntry* currentEntry = findEntry(current);
    std::vector<const GalleryEntry*> entries;
    const auto addEntry = [&](const GalleryEntry& entry) {
        if (!entry.isLesson || &entry == currentEntry)
            entries.push_back(&entry);
    };
    for (int row = 0; dialog_ && row < dialog_->getFilter().rowCount(); ++row)
        addEntry(dialog_->getFilter().getEntry(row));
    if (entries.size() < 2 || !std::ranges::contains(entries, currentEntry)) {
        entries.clear();
        std::ranges::for_each(getModel().getEntries(), addEntry);
    }
    // A file is not in the gallery, so it is followed by the first demonstration of its lab.
    const std::ptrdiff_t index = currentEntry
                                     ? std::ranges::find(entries, currentEntry) - entries.begin() + direction
                                     : std::ranges::find(entries, current.lab, &GalleryEntry::lab) - entries.begin();
    Q_EMIT entryChosen(*entries[(index + std::ssize(entries)) % std::ssize(entries)]);
}

} // namespace impetus
