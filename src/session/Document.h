#pragma once

#include "io/Presets.h"

#include <QDateTime>
#include <QTimer>
#include <QUndoStack>

namespace impetus {

/// The content of one tab, its source file or preset, and its undo stack.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(LoadedDocument source);

    /// The displayed experiment. In a lesson, the scene of the current step.
    const ExperimentPtr& getExperiment() const { return version_.experiment; }
    /// The content that `save` writes.
    const ExperimentDocument& getContent() const { return *version_.content; }
    bool hasLesson() const { return !getContent().steps.empty(); }
    std::size_t getStepIndex() const { return version_.stepIndex; }
    /// While authoring, edits modify the lesson's scenes. Otherwise, edits in a lesson are temporary.
    bool isAuthoring() const { return version_.authoring; }

    const QString& getPath() const { return version_.savedState->path; }
    const std::string& getPresetId() const { return version_.savedState->presetId; }
    /// Identifies one lesson step of one load of a file or preset.
    struct StepKey {
        int loadId = 0;
        std::size_t stepIndex = 0;

        bool operator==(const StepKey&) const = default;
        bool operator<(const StepKey& other) const
        {
            return std::pair(loadId, stepIndex) < std::pair(other.loadId, other.stepIndex);
        }
    };
    StepKey getStepKey() const { return {version_.savedState->loadId, getStepIndex()}; }

    /// The steps whose start time or scene sharing changed as a side effect of the edits at the current step.
    const StepIndices& getAffectedSteps() const { return version_.affectedSteps; }

    /// How the content of `getPath()` compares with what was last read from it or saved to it.
    enum class FileState { Unchanged, Changed, Missing };
    FileState getFileState() const { return version_.savedState->fileState; }
    const QByteArray& getFileHash() const { return version_.savedState->fileHash; }
    /// Hashes the file now. A timer also does so whenever the file's size or timestamps change.
    void refreshFileState();

    /// Whether the content differs from the last loaded or saved content.
    bool isEdited() const;
    /// Whether `isEdited()` is true, or the file has changed or is missing.
    bool isModified() const;
    /// Like `isModified`, but ignores the reference runs if `replacement` has the same ones.
    bool losesWorkIfReplacedBy(const ExperimentDocument& replacement) const;

    enum class HistoryDirection { Undo, Redo };
    struct HistoryTarget {
        std::shared_ptr<const ExperimentDocument> content;
        bool replacesDocument = false; ///< `content` belongs to another loaded file or preset.
        bool editsLesson = false;      ///< The move changes the lesson, or opens the lesson editor.
    };
    /// Describes the version that the next undo or redo would restore. Empty at that end of the undo stack.
    std::optional<HistoryTarget> peekHistory(HistoryDirection direction) const;

    QUndoStack& getUndoStack() { return undoStack_; }
    /// The description of the undo command at `index`. Empty if `index` is out of range.
    Text getEditDescription(int index) const;

    void editExperiment(Experiment experiment, const Text& description);
    /// If `typing`, merges with the previous typing edit that has the same `description` and `stepIndex`.
    void editLesson(ExperimentDocument content, std::size_t stepIndex, const Text& description, bool typing = false,
                    StepIndices affectedSteps = {});
    /// `referenceRuns`, unless empty, are added to `source` as an unsaved change.
    void replaceContent(LoadedDocument source, const Text& description,
                        const ImmutableVector<Experiment>& referenceRuns = {});

    /// Undoable only while authoring a lesson, where the selection determines what a question measures.
    void selectBodies(std::vector<BodyId> bodyIds);
    /// Like the selection, the layers are saved, but changing them is no edit. Does nothing in a lesson.
    void setLayers(std::set<OverlayLayer> layers);
    /// Like the selection, the axes are saved, and are an edit only while authoring a lesson.
    void setComponentAxes(ComponentAxes axes);
    /// Adds no command to the undo stack.
    void setCurrentStep(std::size_t stepIndex, bool authoring);

    /// The edits between these two calls are undone together.
    void beginGesture();
    void endGesture();

    /// Throws RunError.
    void save(const QString& path);

Q_SIGNALS:
    void changed();
    void fileStateChanged();

private:
    class VersionCommand;

    /// The state on disk, shared by all the versions derived from it.
    struct SavedState {
        std::shared_ptr<const ExperimentDocument> content; ///< Null if restored from an autosave file.
        QString path;
        std::string presetId;
        int loadId = 0;
        QByteArray fileHash;
        FileState fileState = FileState::Unchanged;
        std::tuple<qint64, QDateTime, QDateTime> polledMetadata{-1, {}, {}}; ///< Size, modification and change time.
    };

    struct Version {
        ExperimentPtr experiment;
        std::shared_ptr<const ExperimentDocument> content;
        std::shared_ptr<SavedState> savedState;
        std::size_t stepIndex = 0;
        bool authoring = false;
        StepIndices affectedSteps;
    };

    Version createVersion(LoadedDocument source);
    Version createVersionWithExperiment(Experiment experiment) const;
    void changeView(Experiment experiment);
    bool differsFromSaved(bool ignoreReferenceRuns) const;
    void pollFile();

    int loadCount_ = 0;
    Version version_;
    QUndoStack undoStack_;
    int gestureCount_ = 0;
    bool inGesture_ = false;
    QTimer filePollTimer_;
};

} // namespace impetus
