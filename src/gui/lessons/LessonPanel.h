#pragma once

#include "session/Session.h"

#include <QButtonGroup>
#include <QWidget>

class QLabel;

namespace Ui {
class LessonPanel;
}

namespace impetus {

/// The pupil's view of the current lesson step: the question and, after the run, the grading result and explanation.
class LessonPanel : public QWidget {
    Q_OBJECT
public:
    explicit LessonPanel(Session& session, QWidget* parent = nullptr);
    ~LessonPanel() override;

    /// Performs the action of the main button: run, skip to the end time, or go to the next step.
    /// A presentation remote cannot enter text, so `fromRemote` allows an empty answer and disables the Finish action.
    void triggerPrimaryAction(bool fromRemote = false);
    void goToAdjacentStep(int direction);
    void focusDefaultWidget();

Q_SIGNALS:
    void exitRequested();
    void finished();
    /// Asks the enclosing scroll area to make `childWidget` visible.
    void scrollRequested(QWidget* childWidget);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class PrimaryAction { Check, Run, Explain, Skip, Next, Finish };

    PrimaryAction getPrimaryAction() const;
    void updateWidgets();
    void showQuestion(const LessonStep& step);
    void showGradingResult();
    void submitAnswer(bool allowEmptyAnswer);
    bool isLastStep() const;
    Unit getInputUnit() const;

    Session& session_;
    std::unique_ptr<Ui::LessonPanel> ui_;
    QButtonGroup choiceGroup_;
    std::vector<QLabel*> choiceLabels_;
};

} // namespace impetus
