#pragma once

#include "model/Lab.h"
#include "model/Observable.h"

#include <variant>

namespace impetus {

/// The keys of the visible properties, and the ids of the visible charts. All others are hidden.
struct VisibleControls {
    std::set<std::string> parameters;
    std::set<std::string> charts;

    bool operator==(const VisibleControls&) const = default;
    /// The visible entries of the dashboard of `scene`, followed by the visible ones that it lacks.
    Dashboard createDashboard(const Experiment& scene) const;
};

struct ChoiceQuestion {
    struct Choice {
        std::string text;
        std::string feedback; ///< Shown when this choice is selected.

        bool operator==(const Choice&) const = default;
    };

    std::vector<Choice> choices;
    int correctIndex = 0;

    bool operator==(const ChoiceQuestion&) const = default;
};

/// The expected value is not stored: it is evaluated from the run.
struct NumberQuestion {
    std::string observableId; ///< A key. Like a placeholder, it counts the bodies of the step's scene.
    double tolerance = 0.05;  ///< Relative to the expected value.

    bool operator==(const NumberQuestion&) const = default;
    bool isWithinTolerance(double answer, double expectedValue) const;
};

/// Answered in the pupil's own words, and not graded. The step's explanation is the model answer.
struct WrittenQuestion {
    bool operator==(const WrittenQuestion&) const = default;
};

/// In a step's strings, a property key in braces, such as "{height}", is a placeholder for the property's value.
/// "{until}" expands to `endTime`, and "{answer}" to the expected answer.
struct LessonStep {
    std::string text;
    std::optional<Experiment> scene; ///< Empty to share the previous step's scene.
    std::optional<VisibleControls> visibleControls;
    std::optional<std::set<OverlayLayer>> layers;
    std::variant<std::monostate, ChoiceQuestion, NumberQuestion, WrittenQuestion> question;
    std::optional<double> endTime; ///< The simulation time at which the step stops.
    std::string explanation;

    bool operator==(const LessonStep&) const = default;
    /// Evaluates a numeric question's observable on `finalSnapshot`, the snapshot at the end of the step.
    std::optional<double> computeExpectedValue(const Snapshot& finalSnapshot) const;

    bool hasQuestion() const { return !std::holds_alternative<std::monostate>(question); }
};

using StepIndices = std::set<std::size_t>;

/// The root value of a file: an experiment and its optional lesson steps.
struct ExperimentDocument {
    Experiment experiment; ///< Holds the lesson's title, and the scene up to the first step that has one.
    std::vector<LessonStep> steps;

    bool operator==(const ExperimentDocument&) const = default;

    Experiment getStepScene(std::size_t step) const;
    /// Converts the body keys of `step` from the scene of step `index` to `scene`, a pupil's edited copy. The key of a
    /// deleted body names none.
    LessonStep convertStepToScene(LessonStep step, std::size_t index, const Experiment& scene) const;
    /// The simulation time at which `step` starts.
    double getStepStartTime(std::size_t step) const;

    // These edits preserve the scene of every other step, and the time at which its question is evaluated. Each returns
    // the indices of the steps whose start time changed as a side effect, or that stopped sharing a scene.

    /// Gives `step` its own scene, unless `scene` differs only in the title and description, which are the lesson's.
    /// The step's keys follow their bodies. Throws InputError if `scene` lacks one of those.
    StepIndices setScene(std::size_t step, Experiment scene);
    StepIndices setStep(std::size_t index, LessonStep step);
    /// Retains only the steps whose indices are in `order`, in that order.
    StepIndices reorderSteps(const std::vector<std::size_t>& order);
};

/// The result of running one step.
struct StepResponse {
    ExperimentPtr scene;                 ///< Includes the pupil's edits.
    std::optional<double> answer;        ///< A choice index, or a value in SI units.
    std::optional<double> expectedValue; ///< For a numeric question: the simulated value.
    std::string writtenAnswer;

    bool hasAnswer() const { return answer || !writtenAnswer.empty(); }
};

/// Keyed by step index.
using StepResponses = std::map<std::size_t, StepResponse>;

inline constexpr std::size_t maxLessonStepCount = 50;
inline constexpr std::size_t maxChoiceCount = 8;

const ParamSpec& getToleranceSpec();

/// The unit of a numeric answer. It is chosen from the scale of `scene`, so it does not reveal the expected value.
Unit selectAnswerUnit(Quantity quantity, const Experiment& scene);

} // namespace impetus
