#pragma once

#include "gui/gallery/GalleryModel.h"

#include <QDialog>

namespace Ui {
class GalleryDialog;
}

namespace impetus {

/// Shows the entries of a GalleryModel as cards, with a list of categories and a search field. One click chooses.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    GalleryDialog(GalleryModel& model, const Labs& labs, QWidget* parent = nullptr);
    ~GalleryDialog() override;

    /// Opens the dialog at `currentEntry`, with the lessons or else the last topic or lab. It does not block.
    void openAt(const GalleryEntry* currentEntry, bool showsLessons);
    /// The entries that were shown last.
    const GalleryFilter& getFilter() const { return filter_; }

Q_SIGNALS:
    /// Emitted after the dialog has closed.
    void entryChosen(const impetus::GalleryEntry& entry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCategories(const Labs& labs);
    void applyCriteria();
    void chooseEntry(const QModelIndex& index);

    std::unique_ptr<Ui::GalleryDialog> ui_;
    GalleryFilter filter_;
    std::vector<GalleryCategory> categories_; ///< By row of the list. A heading has the default.
    bool isSearching_ = false;
    int scrollOffsetAtPress_ = 0;
};

} // namespace impetus
