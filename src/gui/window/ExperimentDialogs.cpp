#include "gui/window/ExperimentDialogs.h"

#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "model/RunLabels.h"
#include "ui_KeptRunsDialog.h"
#include "ui_NotesDialog.h"

#include <ranges>

namespace impetus {

void editNotes(QWidget* parent, Session& session)
{
    QDialog dialog(parent);
    Ui::NotesDialog ui{};
    ui.setupUi(&dialog);
    const std::array<std::tuple<QWidget*, const char*, std::string Experiment::*>, 3> fields{
        {{ui.title, "text", &Experiment::title},
         {ui.question, "text", &Experiment::question},
         {ui.description, "plainText", &Experiment::description}}};
    const auto translateNote = [&](std::string Experiment::* member) {
        return toQString(Text::fromContentString(session.getExperiment().*member));
    };
    for (const auto& [field, property, member] : fields)
        field->setProperty(property, translateNote(member));
    if (dialog.exec() != QDialog::Accepted)
        return;
    session.editExperiment(Text::tr("Title and description"), [&](Experiment& experiment) {
        for (const auto& [field, property, member] : fields) {
            // An unmodified field holds a translation, which must not replace the file's original text.
            if (const QString text = field->property(property).toString(); text != translateNote(member))
                experiment.*member = text.left(maxTextLength).toStdString();
        }
    });
}

void editReferenceRuns(QWidget* parent, Session& session)
{
    QDialog dialog(parent);
    Ui::KeptRunsDialog ui{};
    ui.setupUi(&dialog);
    const std::vector<Text> labels = createRunLabels(session.getExperiment());
    for (const Text& label : labels | std::views::take(labels.size() - 1)) {
        auto* item = new QListWidgetItem(toLabelString(label), ui.runs);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(Qt::Checked);
    }
    ui.runs->setCurrentRow(0);
    if (dialog.exec() != QDialog::Accepted)
        return;
    session.editExperiment(Text::tr("Kept runs"), [&](Experiment& experiment) {
        std::vector<Experiment> keptRuns;
        for (int row = 0; row < ui.runs->count(); ++row) {
            const QListWidgetItem& item = *ui.runs->item(row);
            if (item.checkState() == Qt::Unchecked)
                continue;
            Experiment& run = keptRuns.emplace_back(experiment.referenceRuns[row]);
            if (item.text() != toLabelString(labels[row]))
                run.runName = item.text().simplified().left(80).toStdString();
        }
        experiment.referenceRuns = std::move(keptRuns);
    });
}

} // namespace impetus
