#include "gui/controls/ControlDialog.h"

#include "gui/common/DialogValidation.h"
#include "ui_ControlDialog.h"

namespace impetus {

void editControlDefinition(QWidget* parent, Session& session, ControlDefinition control)
{
    const Experiment experiment = session.getExperiment();
    const ParamSpec& spec = *control.property.spec;
    const ControlDefinition original = control.resolveSliderRange(experiment);
    const Unit unit = selectDisplayUnit(spec.quantity, original.sliderRange.getMaxMagnitude());
    const QString label = toQString(Text::fromContentString(control.label));

    QDialog dialog(parent);
    Ui::ControlDialog ui{};
    ui.setupUi(&dialog);
    ui.label->setText(label);
    ui.label->setPlaceholderText(toLabelString(control.property.getLabel(experiment)));
    for (int row = 1; row <= 3; ++row)
        ui.form->setRowVisible(row, spec.isNumber());
    if (spec.isNumber()) {
        ui.minimum->setText(toQString(formatQuantity(original.sliderRange.low, unit, 6)));
        ui.maximum->setText(toQString(formatQuantity(original.sliderRange.high, unit, 6)));
        ui.logarithmic->setChecked(original.logarithmic);
    }
    const auto parseRange = [&] {
        validateDialog(*ui.buttons, *ui.note, [&] {
            control.sliderRange = {parseQuantity(ui.minimum->text(), spec.quantity, unit),
                                   parseQuantity(ui.maximum->text(), spec.quantity, unit)};
            control.logarithmic = ui.logarithmic->isChecked();
            control.validateSliderRange();
            return Text();
        });
    };
    for (const QLineEdit* field : {ui.minimum, ui.maximum})
        QObject::connect(field, &QLineEdit::textChanged, &dialog, parseRange);
    QObject::connect(ui.logarithmic, &QCheckBox::toggled, &dialog, parseRange);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (ui.label->text() != label) // otherwise a translation would replace the original text
        control.label = ui.label->text().trimmed().toStdString();
    session.editExperiment(Text::tr("Label and range"), [&](Experiment& edited) {
        if (!control.sliderRange.empty() || control.logarithmic)
            control.validateSliderRange();
        std::ranges::replace(edited.dashboard.controls, control.property, control, &ControlDefinition::property);
    });
}

} // namespace impetus
