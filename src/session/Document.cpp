#include "session/Document.h"

#include "io/ExperimentFile.h"

#include <QFileInfo>

namespace impetus {

/// The only undo command: Version is a value type, so every edit replaces one Version with another.
class Document::VersionCommand : public QUndoCommand {
public:
    VersionCommand(Document& document, Version after, Text description, bool typing = false)
        : document_(document), before_(document.version_), after_(std::move(after)),
          description_(std::move(description)), mergeId_(typing                ? typingMergeId
                                                         : document.inGesture_ ? document.gestureCount_
                                                                               : -1)
    {
    }

    const Text& getDescription() const { return description_; }
    const Version& getTarget(HistoryDirection direction) const
    {
        return direction == HistoryDirection::Undo ? before_ : after_;
    }
    int id() const override { return mergeId_; }
    void undo() override { applyVersion(before_); }
    void redo() override { applyVersion(after_); }

    bool mergeWith(const QUndoCommand* next) override
    {
        const auto& nextCommand = *static_cast<const VersionCommand*>(next);
        if (mergeId_ == typingMergeId &&
            (nextCommand.description_ != description_ || nextCommand.after_.stepIndex != after_.stepIndex))
            return false;
        after_ = nextCommand.after_;
        return true;
    }

private:
    static constexpr int typingMergeId = 0; // gesture ids start at 1

    void applyVersion(const Version& version)
    {
        document_.version_ = version;
        Q_EMIT document_.changed();
    }

    Document& document_;
    Version before_;
    Version after_;
    Text description_;
    int mergeId_;
};

Document::Document(LoadedDocument source) : version_(createVersion(std::move(source)))
{
    undoStack_.setUndoLimit(100);
    // Polled, because QFileSystemWatcher misses the changes that another host makes on a network share.
    connect(&filePollTimer_, &QTimer::timeout, this, &Document::pollFile);
    filePollTimer_.start(std::chrono::seconds(2));
}

Document::Version Document::createVersion(LoadedDocument source)
{
    SavedState savedState{nullptr, source.path, source.presetId, ++loadCount_, source.fileHash};
    const bool unsaved = source.isModified;
    const auto content = std::make_shared<const ExperimentDocument>(std::move(source));
    savedState.content = unsaved ? nullptr : content;
    return {std::make_shared<const Experiment>(content->getStepScene(0)), content,
            std::make_shared<SavedState>(savedState)};
}

Document::Version Document::createVersionWithExperiment(Experiment experiment) const
{
    Version next = version_;
    next.experiment = std::make_shared<const Experiment>(std::move(experiment));
    if (!hasLesson() || isAuthoring()) {
        ExperimentDocument editedContent = getContent();
        next.affectedSteps.merge(editedContent.setScene(getStepIndex(), *next.experiment));
        next.content = std::make_shared<const ExperimentDocument>(std::move(editedContent));
    }
    return next;
}

Text Document::getEditDescription(int index) const
{
    const auto* command = static_cast<const VersionCommand*>(undoStack_.command(index));
    return command ? command->getDescription() : Text();
}

void Document::editExperiment(Experiment experiment, const Text& description)
{
    if (experiment != *version_.experiment)
        undoStack_.push(new VersionCommand(*this, createVersionWithExperiment(std::move(experiment)), description));
}

void Document::editLesson(ExperimentDocument content, std::size_t stepIndex, const Text& description, bool typing,
                          StepIndices affectedSteps)
{
    if (content == *version_.content)
        return;
    Version next{version_.experiment, std::make_shared<const ExperimentDocument>(std::move(content)),
                 version_.savedState, stepIndex};
    next.authoring = !next.content->steps.empty();
    next.affectedSteps = std::move(affectedSteps);
    if (Experiment scene = next.content->getStepScene(stepIndex); scene != *next.experiment)
        next.experiment = std::make_shared<const Experiment>(std::move(scene));
    undoStack_.push(new VersionCommand(*this, std::move(next), description, typing));
}

void Document::replaceContent(LoadedDocument source, const Text& description,
                              const ImmutableVector<Experiment>& referenceRuns)
{
    Version next = createVersion(std::move(source));
    if (!referenceRuns.empty()) {
        ExperimentDocument withReferenceRuns = *next.content;
        withReferenceRuns.experiment.referenceRuns = referenceRuns;
        next.experiment = std::make_shared<const Experiment>(withReferenceRuns.getStepScene(0));
        next.content = std::make_shared<const ExperimentDocument>(std::move(withReferenceRuns));
    }
    undoStack_.push(new VersionCommand(*this, std::move(next), description));
}

std::optional<Document::HistoryTarget> Document::peekHistory(HistoryDirection direction) const
{
    const int index = undoStack_.index() - (direction == HistoryDirection::Undo ? 1 : 0);
    const auto* command = static_cast<const VersionCommand*>(undoStack_.command(index));
    if (!command)
        return std::nullopt;
    const Version& target = command->getTarget(direction);
    return HistoryTarget{.content = target.content,
                         .replacesDocument = target.savedState != version_.savedState,
                         .editsLesson = target.authoring || target.content->steps != getContent().steps};
}

void Document::selectBodies(std::vector<BodyId> bodyIds)
{
    // The displayed frame may still belong to an experiment with more bodies.
    std::erase_if(bodyIds, [&](BodyId bodyId) { return !getExperiment()->hasBody(bodyId); });
    if (bodyIds == version_.experiment->selectedBodyIds)
        return;
    Experiment experiment = *version_.experiment;
    experiment.selectedBodyIds = std::move(bodyIds);
    changeView(std::move(experiment));
}

void Document::setComponentAxes(ComponentAxes axes)
{
    Experiment experiment = *version_.experiment;
    experiment.dashboard.componentAxes = axes;
    changeView(std::move(experiment));
}

void Document::changeView(Experiment experiment)
{
    if (isAuthoring())
        return editExperiment(std::move(experiment), Text::tr("Scene"));
    version_ = createVersionWithExperiment(std::move(experiment));
    Q_EMIT changed();
}

void Document::setLayers(std::set<OverlayLayer> layers)
{
    if (hasLesson())
        return;
    Experiment experiment = *version_.experiment;
    experiment.dashboard.layers = std::move(layers);
    version_ = createVersionWithExperiment(std::move(experiment));
    Q_EMIT changed();
}

void Document::setCurrentStep(std::size_t stepIndex, bool authoring)
{
    version_.experiment = std::make_shared<const Experiment>(getContent().getStepScene(stepIndex));
    version_.stepIndex = stepIndex;
    version_.authoring = authoring;
    version_.affectedSteps.clear();
    Q_EMIT changed();
}

bool Document::differsFromSaved(bool ignoreReferenceRuns) const
{
    if (!version_.savedState->content)
        return true;
    ExperimentDocument savedContent = *version_.savedState->content;
    if (!hasLesson()) { // in a lesson, the selection determines what a question measures
        savedContent.experiment.selectedBodyIds = version_.experiment->selectedBodyIds;
        savedContent.experiment.dashboard.layers = version_.experiment->dashboard.layers;
        savedContent.experiment.dashboard.componentAxes = version_.experiment->dashboard.componentAxes;
    }
    if (ignoreReferenceRuns)
        savedContent.experiment.referenceRuns = getContent().experiment.referenceRuns;
    return savedContent != getContent();
}

bool Document::isEdited() const
{
    return differsFromSaved(false);
}

bool Document::isModified() const
{
    return getFileState() != FileState::Unchanged || isEdited();
}

bool Document::losesWorkIfReplacedBy(const ExperimentDocument& replacement) const
{
    const ImmutableVector<Experiment>& referenceRuns = getContent().experiment.referenceRuns;
    return getFileState() != FileState::Unchanged ||
           differsFromSaved(!referenceRuns.empty() && referenceRuns == replacement.experiment.referenceRuns);
}

void Document::refreshFileState()
{
    if (getPath().isEmpty())
        return;
    const FileState state = !QFileInfo::exists(getPath()) ? FileState::Missing
                            : !getFileHash().isEmpty() && computeFileHash(getPath()) == getFileHash()
                                ? FileState::Unchanged
                                : FileState::Changed;
    if (std::exchange(version_.savedState->fileState, state) != state)
        Q_EMIT fileStateChanged();
}

void Document::pollFile()
{
    if (getPath().isEmpty())
        return;
    const QFileInfo file(getPath());
    const std::tuple metadata{file.size(), file.lastModified(), file.metadataChangeTime()};
    if (std::exchange(version_.savedState->polledMetadata, metadata) != metadata)
        refreshFileState();
}

void Document::beginGesture()
{
    ++gestureCount_;
    inGesture_ = true;
}

void Document::endGesture()
{
    inGesture_ = false;
}

void Document::save(const QString& path)
{
    saveExperiment(path, getContent());
    *version_.savedState = {
        version_.content, QFileInfo(path).absoluteFilePath(), {}, getStepKey().loadId, computeFileHash(path)};
    Q_EMIT changed();
}

} // namespace impetus
