#include "gui/controls/ParamControl.h"

#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "ui_ControlRow.h"

#include <QKeyEvent>

namespace impetus {

ParamControl::ParamControl(QWidget* parent) : QWidget(parent), ui_(std::make_unique<Ui::ControlRow>()) {}

ParamControl::~ParamControl() = default;

void ParamControl::bindParameter(const ParamSpec& spec)
{
    spec_ = &spec;
    ui_->setupUi(this);
    setToolTip(toQString(spec.tooltip));
    // The form has the widgets of every kind. Those that this one does not need are deleted.
    const auto deleteUnless = [](bool isNeeded, auto*&... widgets) {
        (..., delete (isNeeded ? nullptr : std::exchange(widgets, nullptr)));
    };
    deleteUnless(spec.kind == ParamSpec::Kind::Boolean, ui_->checkBox);

    deleteUnless(spec.isNumber(), ui_->field, ui_->unit, ui_->slider);
    deleteUnless(!spec.choices.empty() || !spec.namedValues.empty(), ui_->choices);
    ui_->pin->hide();

    if (ui_->checkBox) { // its text is in the label, which can wrap
        connect(ui_->checkBox, &QCheckBox::clicked, this, [this](bool checked) { Q_EMIT edited(checked ? 1 : 0); });
        ui_->label->setBuddy(ui_->checkBox);
        ui_->label->installEventFilter(this);
    }
    if (ui_->choices)
        setUpChoices();
    if (spec.isNumber())
        setUpNumber();
    else
        (ui_->checkBox ? ui_->valueRow : ui_->sliderRow)->addWidget(ui_->pin);
    setLabel(spec.label);
}

QToolButton& ParamControl::getPinButton() const
{
    return *ui_->pin;
}

void ParamControl::setUpNumber()
{
    updateFieldWidths();
    ui_->slider->installEventFilter(this);
    ui_->field->installEventFilter(this);
    connect(ui_->field, &QLineEdit::editingFinished, this, &ParamControl::commitField);
    connect(ui_->slider, &QSlider::valueChanged, this,
            [this](int position) { Q_EMIT edited(scale_.getValueAt(position)); });
}

void ParamControl::setUpChoices()
{
    QComboBox* comboBox = ui_->choices;
    comboBox->installEventFilter(this);
    for (const ParamSpec::Choice& choice : spec_->choices)
        comboBox->addItem(toQString(choice.label), static_cast<double>(comboBox->count()));
    for (const ParamSpec::NamedValue& namedValue : spec_->namedValues)
        comboBox->addItem(toQString(namedValue.label), namedValue.value);
    if (!spec_->isNumber()) {
        comboBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ui_->sliderRow->setStretchFactor(comboBox, 1);
        ui_->label->setBuddy(comboBox);
    }
    connect(comboBox, &QComboBox::activated, this,
            [this, comboBox] { Q_EMIT edited(comboBox->currentData().toDouble()); });
}

void ParamControl::setLabel(const Text& label)
{
    if (std::exchange(label_, label) == label)
        return;
    const QString text = toLabelString(label);
    ui_->label->setText(QString(text).replace("&", "&&"));
    for (QWidget* editor : std::initializer_list<QWidget*>{ui_->checkBox, ui_->field, ui_->slider, ui_->choices}) {
        if (editor)
            editor->setAccessibleName(text);
    }
}

void ParamControl::useCompactLayout()
{
    if (!ui_->slider || std::exchange(isCompact_, true))
        return;
    ui_->sliderRow->removeWidget(ui_->slider);
    ui_->sliderRow->removeWidget(ui_->pin);
    ui_->valueRow->setStretchFactor(ui_->label, 3);
    ui_->valueRow->insertWidget(ui_->valueRow->indexOf(ui_->field), ui_->slider, 2);
    ui_->valueRow->addWidget(ui_->pin);
    ui_->unit->setFixedWidth(fontMetrics().horizontalAdvance("kg·m²") + 4); // so that the rows align
    QSizePolicy pinPolicy = ui_->pin->sizePolicy();
    pinPolicy.setRetainSizeWhenHidden(true);
    ui_->pin->setSizePolicy(pinPolicy);
}

void ParamControl::setEditable(bool editable)
{
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setEnabled(editable || child == ui_->pin || child->isWindow());
}

/// The field only grows, so that it does not jitter during a drag.
void ParamControl::updateFieldWidths()
{
    const int textWidth =
        std::max(fontMetrics().horizontalAdvance("000.000"), fontMetrics().horizontalAdvance(ui_->field->text()));
    ui_->field->setFixedWidth(std::max(ui_->field->minimumWidth(), textWidth + 12));
    if (!isCompact_)
        ui_->unit->setMinimumWidth(fontMetrics().horizontalAdvance("m/s²"));
}

void ParamControl::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && spec_ && ui_->field) {
        ui_->field->setMinimumWidth(0);
        updateFieldWidths();
    }
}

void ParamControl::setSliderRange(Range range, bool logarithmic)
{
    if (!ui_->slider)
        return;
    scale_ = SliderScale(*spec_, range, logarithmic);
    ui_->unit->setText(toQString(scale_.getUnit().symbol));
    const QSignalBlocker signalBlocker(ui_->slider);
    ui_->slider->setRange(0, scale_.getMaxPosition());
    ui_->slider->setPageStep(std::max(1, scale_.getMaxPosition() / 10));
}

/// Shows 4 digits, or all those before the decimal mark.
QString ParamControl::formatFieldText() const
{
    const double number = value_ / scale_.getUnit().siFactor;
    const bool showsWholeNumber =
        spec_->kind == ParamSpec::Kind::Integer || (std::abs(number) >= 1e4 && std::abs(number) < 1e7);
    return std::isnan(number) ? QString() : showsWholeNumber ? formatFixed(number, 0) : formatNumber(number, 4);
}

void ParamControl::setValue(double value)
{
    value_ = value;
    if (ui_->checkBox)
        ui_->checkBox->setChecked(value != 0);
    if (ui_->choices)
        ui_->choices->setCurrentIndex(ui_->choices->findData(value));
    if (!ui_->slider)
        return;
    if (!ui_->field->isModified() && ui_->field->text() != formatFieldText()) {
        ui_->field->setText(formatFieldText());
        ui_->field->setCursorPosition(0);
        updateFieldWidths();
    }
    if (!std::isnan(value) && scale_.getValueAt(ui_->slider->value()) != value && !ui_->slider->isSliderDown()) {
        const QSignalBlocker signalBlocker(ui_->slider);
        ui_->slider->setValue(scale_.findNearestPosition(value));
    }
}

void ParamControl::commitField()
{
    // An unmodified field holds a rounded value, which must not be written back to the model.
    if (!ui_->field->isModified())
        return;
    ui_->field->setModified(false);
    try {
        Q_EMIT edited(withErrorContext(
            label_, [&] { return parseQuantity(ui_->field->text(), spec_->quantity, scale_.getUnit()); }));
    } catch (const InputError& error) {
        Q_EMIT inputRejected(error.getMessage());
    }
    setValue(value_);
}

bool ParamControl::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the panel must not change the parameters under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    if (watched == ui_->slider &&
        (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick))
        Q_EMIT dragStarted();
    if (watched == ui_->slider && event->type() == QEvent::MouseButtonRelease) {
        ui_->slider->setSliderDown(false);
        Q_EMIT dragEnded();
        setValue(value_);
    }
    if (watched == ui_->label && event->type() == QEvent::MouseButtonRelease)
        ui_->checkBox->click();
    // Return and Escape leave the field, so that the playback keys work again.
    const int key =
        watched == ui_->field && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    if (key == Qt::Key_Escape)
        ui_->field->setModified(false);
    commitField();
    setValue(value_);
    ui_->slider->setFocus();
    return true;
}

} // namespace impetus
