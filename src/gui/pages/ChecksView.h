#pragma once

#include "model/Snapshot.h"

#include <QScrollArea>

class QLabel;

namespace impetus {

/// Shows the expected and measured value of each model check, followed by the run's measures.
class ChecksView : public QScrollArea {
    Q_OBJECT

public:
    ChecksView(const Lab& lab, QWidget* parent = nullptr);

    void showResults(const AnalysisResults& results);

    static bool hasFailure(const std::vector<ModelCheck>& checks);
    /// Ends in ✗ if `hasFailed`, and in ✓ otherwise.
    static QString formatTabTitle(bool hasFailed);

private:
    struct Row {
        QWidget* card;
        QLabel* title;
        QLabel* status;
        QLabel* expected;
        QLabel* measured;
        QLabel* difference;
    };

    Row& getOrCreateRow(std::size_t index);

    const Lab& lab_;
    QLayout* cardLayout_;
    std::vector<Row> rows_;
    std::vector<QLabel*> measureLabels_;
    QLabel* methodLabel_;
};

} // namespace impetus
