#pragma once

#include "gui/gallery/GalleryDialog.h"

namespace impetus {

/// The gallery of a window. It lists its entries and builds its dialog at their first use, to reduce startup time.
class Gallery : public QObject {
    Q_OBJECT

public:
    /// The preset that a tab shows. The id is empty for a file.
    struct Position {
        const Lab* lab = nullptr;
        std::string presetId;
    };

    Gallery(QWidget& window, Labs labs);
    ~Gallery() override;

    void openDialog(const Position& current, bool showsLessons);
    /// Chooses the demonstration after `current`, or for a negative `direction` the one before, among those that the
    /// dialog showed last. If those do not include it, steps through all.
    void chooseAdjacentEntry(const Position& current, int direction);
    /// The next dialog is built anew, in the current language. The pictures stay.
    void discardDialog() { dialog_.reset(); }

Q_SIGNALS:
    void entryChosen(const impetus::GalleryEntry& entry);

private:
    GalleryModel& getModel();
    const GalleryEntry* findEntry(const Position& position);

    QWidget& window_;
    Labs labs_;
    std::unique_ptr<GalleryModel> model_;
    std::unique_ptr<GalleryDialog> dialog_;
};

} // namespace impetus
