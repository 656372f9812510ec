#include "gui/gallery/ThumbnailCache.h"

#include "gui/common/ThemeManager.h"
#include "render/Thumbnail.h"

#include <QGuiApplication>

namespace impetus {

ThumbnailCache::ThumbnailCache(QObject* parent) : QObject(parent)
{
    threadPool_.setMaxThreadCount(1);
    job_.connectFinished(this, [this] {
        images_.insert(pendingPath_, job_.takeResult().value_or(QImage()));
        Q_EMIT thumbnailFinished();
    });
}

QImage ThumbnailCache::requestThumbnail(const GalleryEntry& entry)
{
    if (job_.isActive())
        return theme_ == &ThemeManager::getTheme() ? images_.value(entry.preset.path) : QImage();
    if (std::exchange(theme_, &ThemeManager::getTheme()) != &ThemeManager::getTheme())
        images_.clear();
    if (!images_.contains(entry.preset.path)) {
        pendingPath_ = entry.preset.path;
        job_.start([entry, theme = theme_, ratio = qGuiApp->devicePixelRatio()](const ProgressCallback&) {
            const LoadedDocument document = loadPreset(*entry.lab, entry.preset);
            return renderThumbnail(std::make_shared<const Experiment>(document.getStepScene(0)), *theme, thumbnailSize,
                                   ratio);
        });
    }
    return images_.value(entry.preset.path);
}

} // namespace impetus
