#include "session/CollisionAudioPlayer.h"

#include <numbers>

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>
#endif

namespace impetus {

std::vector<float> synthesiseSound(const CollisionSound& sound, int sampleRate)
{
    struct Overtone {
        double frequencyRatio;
        double amplitude;
    };
    std::vector<float> samples(static_cast<std::size_t>(7 * sound.decayTime * sampleRate));
    for (const Overtone overtone : {Overtone{1, 0.55}, Overtone{1.51, 0.28}, Overtone{2.13, 0.14}}) {
        const double frequency = sound.frequency * overtone.frequencyRatio;
        for (std::size_t i = 0; i < samples.size() && frequency < sampleRate / 2.0; ++i) {
            const double time = static_cast<double>(i) / sampleRate;
            const double amplitude =
                sound.amplitude * overtone.amplitude * std::exp(-time * overtone.frequencyRatio / sound.decayTime);
            samples[i] += static_cast<float>(amplitude * std::sin(2 * std::numbers::pi * frequency * time));
        }
    }
    return samples;
}

#ifdef QT_MULTIMEDIA_LIB

/// Writes to the device continuously, with silence between sounds, to minimise their latency.
class CollisionAudioPlayer::AudioOutput {
public:
    AudioOutput()
    {
        // Suppresses Qt's warning about a missing sound server, which is normal on a lab PC.
        const QtMessageHandler previousHandler =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        qInstallMessageHandler(previousHandler);
        if (device.isNull())
            return;
        format_ = device.preferredFormat();
        format_.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device, format_);
        sink_->setBufferSize(format_.bytesForDuration(70'000));
    }

    void playSound(const CollisionSound& sound)
    {
        if (!sink_)
            return;
        const std::vector<float> samples = synthesiseSound(sound, format_.sampleRate());
        pendingSamples_.resize(std::max(pendingSamples_.size(), samples.size()));
        std::ranges::transform(samples, pendingSamples_, pendingSamples_.begin(), std::plus());
        if (!stream_)
            stream_ = sink_->start(); // null if the device cannot be opened
        writeSamples();
    }

    /// Called for each frame. Uses push mode, because Qt 6.4 stalls in pull mode with a buffer this short.
    void writeSamples()
    {
        if (!stream_ || sink_->state() == QAudio::StoppedState)
            return stopStream();
        const auto frameCount = static_cast<std::size_t>(sink_->bytesFree() / format_.bytesPerFrame());
        std::vector<qint16> pcmSamples;
        for (std::size_t i = 0; i < frameCount; ++i)
            pcmSamples.insert(pcmSamples.end(), format_.channelCount(),
                              static_cast<qint16>(i < pendingSamples_.size()
                                                      ? 32'000 * std::clamp(pendingSamples_[i], -1.0F, 1.0F)
                                                      : 0));
        pendingSamples_.erase(pendingSamples_.begin(),
                              pendingSamples_.begin() + std::min(frameCount, pendingSamples_.size()));
        if (frameCount > 0)
            stream_->write(reinterpret_cast<const char*>(pcmSamples.data()),
                           static_cast<qint64>(frameCount) * format_.bytesPerFrame());
    }

    void stopStream()
    {
        if (std::exchange(stream_, nullptr))
            sink_->stop();
        pendingSamples_.clear();
    }

private:
    QAudioFormat format_;
    std::vector<float> pendingSamples_;
    QIODevice* stream_ = nullptr;
    std::unique_ptr<QAudioSink> sink_;
};

#else

class CollisionAudioPlayer::AudioOutput {
public:
    void playSound(const CollisionSound&) {}
    void writeSamples() {}
    void stopStream() {}
};

#endif

CollisionAudioPlayer::CollisionAudioPlayer(PlaybackController& playbackController, QObject* parent)
    : QObject(parent), playbackController_(playbackController)
{
    connect(&playbackController, &PlaybackController::frameReady, this, &CollisionAudioPlayer::handleFrame);
    connect(&playbackController, &PlaybackController::playingChanged, this, [this](bool playing) {
        if (!playing && output_)
            output_->stopStream();
    });
}

CollisionAudioPlayer::~CollisionAudioPlayer() = default;

/// Plays only the loudest sound since the last frame: sounds within one frame are not audibly distinct.
void CollisionAudioPlayer::handleFrame()
{
    const Snapshot& snapshot = playbackController_.getSnapshot();
    if (output_)
        output_->writeSamples();
    const double startTime = std::exchange(processedUntilTime_, snapshot.state.time);
    const ContactEvent* strongestEvent = nullptr;
    for (const ContactEvent& event : snapshot.state.contacts.getRecentEvents()) {
        if (event.time >= startTime && (!strongestEvent || event.impulse > strongestEvent->impulse))
            strongestEvent = &event;
    }
    const auto createSound = snapshot.experiment->lab->createSound;
    if (!strongestEvent || !createSound || muted_ || !playbackController_.isPlaying())
        return;
    const CollisionSound loudestSound = createSound(snapshot, *strongestEvent);
    if (constexpr double minAudibleAmplitude = 0.002; loudestSound.amplitude < minAudibleAmplitude)
        return;
    if (!output_)
        output_ = std::make_unique<AudioOutput>();
    output_->playSound(loudestSound);
    Q_EMIT soundPlayed(loudestSound);
}

} // namespace impetus
