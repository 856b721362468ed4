#pragma once

#include "app/gui/tabs/searchtab.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/numberfield.h"
#include "core/advice/rigsearch.h"

class QCheckBox;
class QLabel;

namespace rigfit {

class ChartView;
class TableView;

/// Which rigs run this model fast enough, and what they cost.
class RigsTab : public SearchTab {
public:
    RigsTab(Session& session, Preferences& preferences);

private:
    void rebuild() override;
    Search search() override;
    void showResults() override;
    QLayout* filterRow();
    QLayout* priceRow();
    void readFilter();
    std::optional<Gpu> selectedGpu() const;
    void showOwnPrice();
    void changePrices(const NumberField* field, const std::function<void(Prices&, std::optional<double>)>& change);

    NumberField* m_leastSpeed = new NumberField("leastSpeed", 4);
    NumberField* m_longestWait = new NumberField("longestWait", 4);
    QLineEdit* m_name = new QLineEdit;
    ChoiceBox<std::optional<Vendor>>* m_vendor = new ChoiceBox<std::optional<Vendor>>("vendor");
    ChoiceBox<std::optional<DeviceClass>>* m_class = new ChoiceBox<std::optional<DeviceClass>>("class");
    NumberField* m_budget = new NumberField("budget", 9);
    QCheckBox* m_fewest;
    QComboBox* m_currency = new QComboBox;
    NumberField* m_hostPc = new NumberField("hostPc", 9);
    NumberField* m_ownPrice = new NumberField("ownPrice", 9);
    QLabel* m_status;
    TableView* m_table;
    QLabel* m_notes;
    ChartView* m_chart;

    RigFilter m_filter{.fewestCards = true};
    RigSelection m_selection;
    std::optional<Gpu> m_priced; ///< the device that the price field is for
};

} // namespace rigfit
