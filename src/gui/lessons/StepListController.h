#pragma once

#include "session/Session.h"

namespace Ui {
class LessonEditor;
}

namespace impetus {

/// Drives the lesson editor's list of steps: adds, deletes and reorders them, and shows which share a scene.
class StepListController : public QObject {
    Q_OBJECT
public:
    StepListController(Session& session, Ui::LessonEditor& ui, QWidget* editor);

private:
    void reorderSteps(const std::function<std::size_t(std::vector<std::size_t>&, std::size_t)>& reorder,
                      const Text& description);
    void addStep();
    void updateWidgets();
    QString describeStepStart(std::size_t index) const;
    void showSceneSharing();

    Session& session_;
    Ui::LessonEditor& ui_;
    QWidget& editor_;
};

} // namespace impetus
