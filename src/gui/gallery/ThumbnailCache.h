#pragma once

#include "gui/gallery/GalleryEntry.h"
#include "render/Theme.h"
#include "session/Job.h"

#include <QHash>
#include <QImage>

namespace impetus {

/// Renders the pictures of gallery entries on demand, one at a time, on a thread of its own.
class ThumbnailCache : public QObject {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{208, 117};

    explicit ThumbnailCache(QObject* parent = nullptr);

    /// Returns a null image until the picture is rendered, and for good if its file cannot run. There is no queue: a
    /// request is dropped while another is in progress, so only what a view still shows is ever rendered.
    QImage requestThumbnail(const GalleryEntry& entry);

Q_SIGNALS:
    /// A picture is finished, and the next request will be taken.
    void thumbnailFinished();

private:
    QThreadPool threadPool_; ///< Declared before `job_`, which must be cancelled before the pool waits for it.
    Job<QImage> job_{&threadPool_};
    QString pendingPath_;
    QHash<QString, QImage> images_; ///< By Preset::path.
    const Theme* theme_ = nullptr;
};

} // namespace impetus
