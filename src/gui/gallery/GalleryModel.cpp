#include "gui/gallery/GalleryModel.h"

#include "io/MessageFormatter.h"

#include <QRegularExpression>

namespace impetus {

namespace {

/// Removes case, accents and apostrophes, which keyboards and typeset titles write differently.
QString foldForSearch(const QString& text)
{
    static const QRegularExpression ignoredCharacters("[\\p{M}'’]");
    return text.normalized(QString::NormalizationForm_KD).remove(ignoredCharacters).toCaseFolded().replace("ß", "ss");
}

QString joinEntryTexts(std::initializer_list<Text> texts, const QString& separator)
{
    QStringList parts;
    for (const Text& text : texts)
        parts << toQString(text).simplified();
    parts.removeAll(QString());
    return parts.join(separator);
}

Text getTopicLabel(const GalleryEntry& entry)
{
    return entry.preset.topic ? getTopicSpec(*entry.preset.topic).label : Text();
}

Text getKindLabel(const GalleryEntry& entry)
{
    return entry.isLesson ? Text::tr("Lesson") : Text();
}

} // namespace

GalleryModel::GalleryModel(GalleryEntries entries, QObject* parent)
    : QAbstractListModel(parent), entries_(std::move(entries))
{
    // The view repaints its visible rows, of which the first without a picture makes the next request.
    connect(&thumbnails_, &ThumbnailCache::thumbnailFinished, this, [this] {
        if (!entries_.empty())
            Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
    });
}

void GalleryModel::setEntries(GalleryEntries entries)
{
    beginResetModel();
    entries_ = std::move(entries);
    endResetModel();
}

int GalleryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const GalleryEntry& entry = entries_[index.row()];
    const Preset& preset = entry.preset;
    switch (role) {
    case Qt::DisplayRole:
        return toQString(preset.title).simplified();
    case Qt::DecorationRole:
        return thumbnails_.requestThumbnail(entry);
    case Qt::ToolTipRole: // rich text, so that it wraps
        return "<p>" +
               joinEntryTexts({preset.title, preset.question, preset.description}, "\n")
                   .toHtmlEscaped()
                   .replace("\n", "</p><p>") +
               "</p>";
    case Qt::AccessibleTextRole:
        return joinEntryTexts({preset.title, getKindLabel(entry)}, ", ");
    case Qt::AccessibleDescriptionRole:
        return joinEntryTexts({getTopicLabel(entry), entry.lab->title, preset.question}, ". ");
    case SummaryRole:
        return joinEntryTexts({toQString(preset.question).isEmpty() ? entry.lab->title : preset.question}, {});
    case CaptionRole:
        return joinEntryTexts({getTopicLabel(entry)}, {});
    case IsLessonRole:
        return entry.isLesson;
    default:
        return {};
    }
}

bool GalleryCategory::contains(const GalleryEntry& entry) const
{
    return (!topic || entry.preset.topic == topic) && (!lab || entry.lab == lab) && (!onlyLessons || entry.isLesson);
}

GalleryFilter::GalleryFilter(GalleryModel& model, QObject* parent) : QSortFilterProxyModel(parent), model_(model)
{
    setDynamicSortFilter(false); // only the pictures change
    setSourceModel(&model);
}

void GalleryFilter::setCriteria(const GalleryCategory& category, const QString& searchText)
{
    category_ = category;
    searchWords_ = foldForSearch(searchText).simplified().split(u' ', Qt::SkipEmptyParts);
    invalidate();
}

const GalleryEntry& GalleryFilter::getEntry(int row) const
{
    return model_.getEntries()[mapToSource(index(row, 0)).row()];
}

bool GalleryFilter::filterAcceptsRow(int sourceRow, const QModelIndex&) const
{
    const GalleryEntry& entry = model_.getEntries()[sourceRow];
    if (!category_.contains(entry) || searchWords_.isEmpty())
        return category_.contains(entry);
    const Preset& preset = entry.preset;
    const QString text = foldForSearch(joinEntryTexts({preset.title, preset.question, preset.description,
                                                       getTopicLabel(entry), getKindLabel(entry), entry.lab->title},
                                                      " "));
    return std::ranges::all_of(searchWords_, [&](const QString& word) { return text.contains(word); });
}

} // namespace impetus
