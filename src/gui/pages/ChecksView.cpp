#include "gui/pages/ChecksView.h"

#include "gui/common/ThemeManager.h"
#include "io/MessageFormatter.h"
#include "model/Lab.h"
#include "ui_CheckCard.h"

#include <QFormLayout>

namespace impetus {
namespace {

constexpr int defaultCheckDigitCount = 7;

QString formatCheckValue(std::optional<double> value, const Unit& unit,
                         int significantDigitCount = defaultCheckDigitCount)
{
    return value ? toQString(formatPaddedQuantity(*value, unit, significantDigitCount)) : QStringLiteral("–");
}

} // namespace

ChecksView::ChecksView(const Lab& lab, QWidget* parent)
    : QScrollArea(parent), lab_(lab), cardLayout_(new QVBoxLayout), methodLabel_(new QLabel)
{
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Model checks"));
    auto* column = new QVBoxLayout(widget());
    cardLayout_->setSpacing(4);
    column->addLayout(cardLayout_);

    auto* measureLayout = new QFormLayout;
    measureLayout->setContentsMargins(10, 6, 10, 0);
    measureLayout->setHorizontalSpacing(16);
    measureLayout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    measureLayout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const ObservableSpec& measure : lab.observables.getMeasures()) {
        QLabel* value = measureLabels_.emplace_back(new QLabel);
        value->setObjectName(QString::fromStdString(measure.id));
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        measureLayout->addRow(toQString(measure.label), value);
    }
    column->addLayout(measureLayout);
    methodLabel_->setObjectName("method");
    methodLabel_->setWordWrap(true);
    methodLabel_->setIndent(10);
    methodLabel_->setForegroundRole(QPalette::PlaceholderText);
    column->addWidget(methodLabel_);
    column->addStretch();
}

ChecksView::Row& ChecksView::getOrCreateRow(std::size_t index)
{
    if (index == rows_.size()) {
        auto* card = new QWidget;
        Ui::CheckCard ui{};
        ui.setupUi(card);
        card->setBackgroundRole(QPalette::Base);
        for (QLabel* caption : {ui.expectedCaption, ui.measuredCaption, ui.differenceCaption})
            caption->setForegroundRole(QPalette::PlaceholderText);
        cardLayout_->addWidget(card);
        rows_.push_back({card, ui.title, ui.checkStatus, ui.expected, ui.measured, ui.difference});
    }
    return rows_[index];
}

void ChecksView::showResults(const AnalysisResults& results)
{
    const Theme& theme = ThemeManager::getTheme();
    methodLabel_->setText(toQString(results.methodDescription));
    for (std::size_t i = 0; i < results.checks.size(); ++i) {
        const ModelCheck& check = results.checks[i];
        const Row& row = getOrCreateRow(i);
        const Unit unit = selectDisplayUnit(check.quantity, check.expected);
        row.card->setObjectName(QString::fromStdString("check " + check.id));
        row.title->setText(toQString(check.title));
        row.expected->setText((check.relation == ModelCheck::Relation::AtMost ? "≤ " : "") +
                              formatCheckValue(check.expected, unit));
        row.measured->setText(formatCheckValue(check.measured, unit));
        row.difference->setText(
            formatCheckValue(check.measured ? std::optional(*check.measured - check.expected) : std::nullopt, unit, 2));
        row.difference->setToolTip(tr("Allowed: %1").arg(formatCheckValue(check.tolerance, unit, 2)));
        const QString statusText = !check.measured     ? tr("Waiting")
                                   : check.hasPassed() ? "✓ " + tr("Passed")
                                                       : "✗ " + tr("Failed");
        const QColor color = !check.measured     ? theme.secondaryForeground
                             : check.hasPassed() ? theme.success
                                                 : theme.error;
        row.status->setText(QString("<b style='color: %1'>%2</b>").arg(color.name(), statusText.toHtmlEscaped()));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i)
        rows_[i].card->setVisible(i < results.checks.size());
    for (std::size_t i = 0; i < measureLabels_.size(); ++i) {
        const std::optional<double> value = results.findMeasure(lab_.observables.getMeasures()[i].id);
        measureLabels_[i]->setText(
            formatCheckValue(value, selectDisplayUnit(lab_.observables.getMeasures()[i].quantity, value.value_or(0))));
    }
}

bool ChecksView::hasFailure(const std::vector<ModelCheck>& checks)
{
    return std::ranges::any_of(checks, [](const ModelCheck& check) { return check.measured && !check.hasPassed(); });
}

QString ChecksView::formatTabTitle(bool hasFailed)
{
    return tr("Checks") + (hasFailed ? " ✗" : " ✓");
}

} // namespace impetus
