#pragma once

#include "gui/editor/EditorController.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace impetus {

/// A button for each part. It is dragged into the scene, or clicked to choose what the next click or drag there adds.
/// The buttons have labels for an experiment that opens empty, and otherwise leave that room to the scene.
class PartPalette : public QWidget {
    Q_OBJECT

public:
    explicit PartPalette(EditorController& controller, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent*) override { arrangeButtons(); }

private:
    void arrangeButtons();
    void updateButtons();

    EditorController& controller_;
    QGridLayout* grid_;
    std::vector<QToolButton*> buttons_; ///< In the order of getPartSpecs.
    bool hasLabels_ = false;
    bool isPointerPressed_ = false;
    bool isDragging_ = false;
    int columnCount_ = 0;
};

} // namespace impetus
