#include "gui/common/ObservableList.h"

#include "io/MessageFormatter.h"

#include <QListWidget>

namespace impetus {

void populateObservableList(QListWidget& list, const Experiment& experiment, const std::vector<Observable>& checked)
{
    const auto addItem = [&](const Observable& observable, Qt::CheckState state) {
        auto* item = new QListWidgetItem(toLabelString(observable.getLabel(experiment)), &list);
        item->setData(Qt::UserRole, QString::fromStdString(observable.getKey(experiment)));
        item->setCheckState(state);
    };
    for (const Observable& observable : checked)
        addItem(observable, Qt::Checked);
    for (const Observable& observable : listObservables(experiment, maxDetailedBodyCount)) {
        if (observable.spec->id != "time" && !std::ranges::contains(checked, observable))
            addItem(observable, Qt::Unchecked);
    }
}

std::vector<std::string> getCheckedObservableIds(const QListWidget& list)
{
    std::vector<std::string> ids;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            ids.push_back(list.item(row)->data(Qt::UserRole).toString().toStdString());
    }
    return ids;
}

} // namespace impetus
