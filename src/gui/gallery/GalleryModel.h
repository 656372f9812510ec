#pragma once

#include "gui/gallery/ThumbnailCache.h"

#include <QSortFilterProxyModel>

namespace impetus {

/// A row for each entry, with its title, its picture and the roles below, all in the current language.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { SummaryRole = Qt::UserRole, CaptionRole, IsLessonRole };

    explicit GalleryModel(GalleryEntries entries, QObject* parent = nullptr);

    void setEntries(GalleryEntries entries);
    const GalleryEntries& getEntries() const { return entries_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    GalleryEntries entries_;
    mutable ThumbnailCache thumbnails_;
};

/// A subset of the gallery. An empty member admits every entry.
struct GalleryCategory {
    std::optional<Topic> topic;
    const Lab* lab = nullptr;
    bool onlyLessons = false;

    bool contains(const GalleryEntry& entry) const;
};

/// Keeps the entries of a category whose texts contain every word of a search, whatever their case and accents.
class GalleryFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit GalleryFilter(GalleryModel& model, QObject* parent = nullptr);

    void setCriteria(const GalleryCategory& category, const QString& searchText);
    const GalleryEntry& getEntry(int row) const;

protected:
    bool filterAcceptsRow(int sourceRow, const QModelIndex& sourceParent) const override;

private:
    const GalleryModel& model_;
    GalleryCategory category_;
    QStringList searchWords_;
};

} // namespace impetus
