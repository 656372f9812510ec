#include "render/Animation.h"

#include "render/AnimationEncoder.h"
#include "render/ImageExport.h"
#include "run/ReferenceRuns.h"

namespace impetus {

namespace {

constexpr QSize animationSize{1280, 720};
constexpr AnimationEncoder::Duration frameDuration{4};
constexpr AnimationEncoder::Duration lastFrameDuration{150};

/// Plays a run with its reference runs, as the window does.
class HistoryPlayer {
public:
    explicit HistoryPlayer(ExperimentPtr experiment) : experiment_(std::move(experiment)) {}

    const History& advance(double time, const ProgressCallback& reportProgress)
    {
        for (bool isComplete = false; !isComplete;) {
            const Deadline deadline = Clock::now() + std::chrono::milliseconds(50);
            SeekResult result = timeline_.seek(experiment_, time, deadline, Timeline::SeekMode::Play);
            if (result.failure)
                throw RunError(*result.failure);
            std::vector<ReferenceSeekResult> referenceResults = referenceRuns_.seek(*experiment_, time, deadline);
            isComplete =
                result.reachedTarget && std::ranges::all_of(referenceResults, &ReferenceSeekResult::isComplete);
            history_.applySeekResult(std::move(result));
            history_.applySeekResult(std::move(referenceResults));
            reportProgress(history_.currentSnapshot.state.time);
        }
        return history_;
    }

private:
    ExperimentPtr experiment_;
    Timeline timeline_{0};
    ReferenceRuns referenceRuns_;
    History history_;
};

} // namespace

void saveAnimation(const QString& path, const ExperimentPtr& experiment, double endTime, SceneViewState view,
                   const ProgressCallback& reportProgress)
{
    const std::chrono::duration<double> playingTime(std::clamp(endTime / experiment->playbackRate, 2.0, 20.0));
    const int lastIndex = qRound(playingTime / frameDuration);
    if (const Observable time = findObservable(*experiment, "time");
        !std::ranges::contains(view.style.readouts, time, &LabelledObservable::observable))
        view.style.readouts.insert(view.style.readouts.begin(), {time});
    view.cameraController.holdBounds();

    saveFile(path, [&](const ByteSink& write) {
        const std::unique_ptr<AnimationEncoder> encoder = path.endsWith(".gif", Qt::CaseInsensitive)
                                                              ? createGifEncoder(write)
                                                              : createApngEncoder(write, lastIndex + 1);
        HistoryPlayer player(experiment);
        for (int index = 0; index <= lastIndex; ++index) {
            const History& history = player.advance(std::lerp(0.0, endTime, 1.0 * index / lastIndex), reportProgress);
            const auto paintFrame = [&](QPainter& painter, QSizeF size) {
                const SceneLayout layout = prepareViewForExport(view, size);
                view.overlay = experiment->lab->createOverlay(history.currentSnapshot);
                view.overlay.handles.clear();
                view.trackScene(history, index > 0);
                paintScene(painter, view.cameraController.getCamera(), layout, history, view.overlay, view.style);
            };
            encoder->addFrame(renderImage(paintFrame, animationSize),
                              index == lastIndex ? lastFrameDuration : frameDuration);
        }
        encoder->finish();
    });
}

} // namespace impetus
