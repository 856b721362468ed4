#pragma once

#include "app/gui/tabs/searchtab.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/numberfield.h"
#include "core/advice/rigrow.h"

class QCheckBox;

namespace rigfit {

class ChartView;
class PartsEditor;
class PickCards;
class TableView;

/// What to buy for this model, or what to upgrade in the plan's own machine: the picks, the chart, and every row.
class RigsView : public SearchTab {
public:
    RigsView(Session& session, Preferences& preferences);

    /// The targets, which the tab shows in its own first row.
    QWidget* targets() const { return m_targetFields; }
    void setUpgrading(bool upgrading);

private:
    struct Found {
        RigQuery query;
        RigAdvice advice;
    };

    void rebuild() override;
    Search search() override;
    void showResults() override;
    void makeTargets();
    QLayout* filterRow();
    void readTargets();
    void showPicks();
    void showParts();

    QWidget* m_targetFields = new QWidget(this);
    NumberField* m_budget = new NumberField("budget", 6);
    NumberField* m_cards = new NumberField("mostCards", 2);
    NumberField* m_watts = new NumberField("mostWatts", 4);
    QLineEdit* m_name = new QLineEdit;
    ChoiceBox<std::optional<Vendor>>* m_vendor = new ChoiceBox<std::optional<Vendor>>("vendor");
    ChoiceBox<std::optional<DeviceClass>>* m_class = new ChoiceBox<std::optional<DeviceClass>>("class");
    QCheckBox* m_newOnly;
    QCheckBox* m_anyEngine;
    PickCards* m_picks;
    ChartView* m_chart;
    PartsEditor* m_parts;
    TableView* m_table;
    QLabel* m_notes;

    bool m_upgrading = false;
    RigTargets m_targets;
    std::shared_ptr<const Found> m_found;
    QString m_chosen; ///< the rig whose parts are shown, which a new price may move to another row
};

} // namespace rigfit
