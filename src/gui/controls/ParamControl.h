#pragma once

#include "gui/controls/SliderScale.h"

#include <QWidget>

#include <memory>

class QToolButton;

namespace Ui {
class ControlRow;
}

namespace impetus {

/// Editor of one value: a label with a slider, field and unit; a combo box; or a check box. Emits signals only on user
/// input, never from `setValue`.
class ParamControl : public QWidget {
    Q_OBJECT

public:
    explicit ParamControl(QWidget* parent = nullptr);
    ~ParamControl() override;

    /// Call once, before any other function.
    void bindParameter(const ParamSpec& spec);
    const ParamSpec& getSpec() const { return *spec_; }
    void setLabel(const Text& label);
    /// Does nothing unless the value is a number.
    void setSliderRange(Range range, bool logarithmic);
    /// Disables all but the pin button.
    void setEditable(bool editable);
    /// NaN shows an empty field.
    void setValue(double value);
    /// Puts the slider and the pin on the row of the field.
    void useCompactLayout();

Q_SIGNALS:
    void edited(double value);
    void inputRejected(const impetus::Text& reason);
    void dragStarted();
    void dragEnded();

protected:
    /// Hidden at first.
    QToolButton& getPinButton() const;
    bool isCompact() const { return isCompact_; }
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpNumber();
    void setUpChoices();
    void updateFieldWidths();
    void commitField();
    QString formatFieldText() const;

    std::unique_ptr<Ui::ControlRow> ui_;
    const ParamSpec* spec_ = nullptr;
    Text label_;
    SliderScale scale_;
    double value_ = 0;
    bool isCompact_ = false;
};

} // namespace impetus
