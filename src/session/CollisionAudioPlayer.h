#pragma once

#include "session/PlaybackController.h"

#include <QObject>

namespace impetus {

/// Returns `sound` as samples in [−1, 1]: the sum of three exponentially decaying overtones.
std::vector<float> synthesiseSound(const CollisionSound& sound, int sampleRate);

/// Plays collision sounds during playback. Silent without an audio device or without Qt Multimedia.
class CollisionAudioPlayer : public QObject {
    Q_OBJECT

public:
    CollisionAudioPlayer(PlaybackController& playbackController, QObject* parent);
    ~CollisionAudioPlayer() override;

    void setMuted(bool muted) { muted_ = muted; }

Q_SIGNALS:
    void soundPlayed(const impetus::CollisionSound& sound);

private:
    class AudioOutput;

    void handleFrame();

    PlaybackController& playbackController_;
    std::unique_ptr<AudioOutput> output_; ///< Created for the first sound.
    double processedUntilTime_ = 0;
    bool muted_ = false;
};

} // namespace impetus
