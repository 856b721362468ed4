#include "app/gui/tabs/runtab.h"

#include "app/common/storage/files.h"
#include "app/common/storage/measurementjson.h"
#include "app/common/tables/tables.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "app/common/wording/typedinput.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/results/tableview.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/spacing.h"
#include "app/gui/tabs/commandpanel.h"
#include "app/gui/widgets/numberfield.h"
#include "app/gui/widgets/plainlabel.h"
#include "core/base/limits.h"
#include "core/measure/agreement.h"

#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <nlohmann/json.hpp>

namespace rigfit {

RunTab::RunTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_pasted(new QPlainTextEdit), m_speed(new NumberField("measuredSpeed", 6)),
      m_depth(new NumberField("measuredDepth", 10)), m_agreement(new TableView("agreement")),
      m_measured(new TableView("measurements")), m_remarks(plainLabel("measurementNotes")),
      m_forgetOne(button(
          "forgetMeasurement", [] { return Tr::tr("Delete selected"); }, [this] { forgetSelected(); })),
      m_forgetRig(button(
          "forgetCalibration", [] { return Tr::tr("Forget this rig's calibration"); },
          [this] {
              forget(
                  [this](const Measurement& measurement) { return isOfRig(measurement, this->session().outcome()); });
          }))
{
    QLabel* heading = plainLabel("checkHeading", TypeSize::Heading, QPalette::WindowText, true);
    m_pasted->setObjectName("pasted");
    m_pasted->setTabChangesFocus(true);
    m_pasted->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_pasted->setFixedHeight(fontMetrics().height() * 5);

    auto* inputs = new QHBoxLayout;
    inputs->addWidget(button(
        "checkPasted", [] { return Tr::tr("Check the pasted text"); },
        [this] { this->session().attempt([this] { check(m_pasted->toPlainText().toStdString()); }); }));
    inputs->addWidget(button("openLog", [] { return Tr::tr("Open a file…"); }, [this] { openFile(); }));
    inputs->addStretch(1);

    auto* typed = new QHBoxLayout;
    addLabelled(typed, [] { return Tr::tr("Or a speed measured with this plan (tok/s per user)"); }, m_speed);
    addLabelled(typed, [] { return Tr::tr("At context length"); }, m_depth);
    typed->addWidget(button("addSpeed", [] { return Tr::tr("Add"); }, [this] { addTypedSpeed(); }));
    typed->addStretch(1);

    auto* forgetting = new QHBoxLayout;
    forgetting->addWidget(m_forgetOne);
    forgetting->addWidget(m_forgetRig);
    forgetting->addStretch();
    auto* measured = new QVBoxLayout(m_measuredBox);
    measured->setContentsMargins({});
    measured->addWidget(m_measured);
    measured->addWidget(m_remarks);
    measured->addLayout(forgetting);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::section, space::item, space::section, space::item);
    column->addWidget(new CommandPanel(session, preferences));
    column->addSpacing(space::section);
    column->addWidget(heading);
    column->addWidget(m_pasted);
    column->addLayout(inputs);
    column->addLayout(typed);
    column->addWidget(m_agreement);
    column->addWidget(m_measuredBox);
    column->addStretch(1);
    for (TableView* table : {m_agreement, m_measured})
        table->setFixedHeight(fontMetrics().height() * 8);

    keepWorded([this, heading] {
        heading->setText(Tr::tr("Check against my machine"));
        m_pasted->setAccessibleName(heading->text());
        m_pasted->setPlaceholderText(Tr::tr(
            "Paste a start-up log of llama.cpp, Ollama or vLLM to compare memory, or the output of llama-bench to calibrate this rig. Under llama.cpp, its command is in the list above."));
        m_depth->setToolTip(Tr::tr("The tokens that the context held at that speed: a few hundred in a short chat."));
        m_agreement->retranslate();
        m_agreement->setAccessibleName(Tr::tr("Predicted and actual memory"));
        m_measured->retranslate();
        m_measured->setAccessibleName(Tr::tr("Your measurements"));
    });
    connect(m_speed, &QLineEdit::returnPressed, m_depth, qOverload<>(&QWidget::setFocus));
    connect(m_depth, &QLineEdit::returnPressed, this, &RunTab::addTypedSpeed);
    connect(m_measured, &TableView::selectedRowChanged, this,
            [this] { m_forgetOne->setEnabled(m_measured->selectedRow().has_value()); });
}

void RunTab::refresh()
{
    const Outcome& outcome = session().outcome();
    m_agreement->setVisible(m_logged.has_value());
    if (m_logged)
        m_agreement->show(agreementTable(compareWithLog(outcome.plan.usage, *m_logged), format()),
                          preferences().theme());

    const std::vector<Measurement>& measurements = session().library().measurements;
    m_measuredBox->setVisible(!measurements.empty());
    Table table = measurementsTable(measurements);
    showText(m_remarks, table.notes.join(u'\n'));
    m_measured->show(std::move(table), preferences().theme());
    m_forgetRig->setEnabled(
        std::ranges::any_of(measurements, [&](const Measurement& one) { return isOfRig(one, outcome); }));
}

void RunTab::check(const std::string& text)
{
    if (std::ssize(text) > limits::textFile.count())
        throw Error(AppFault::FileTooLarge, {limits::textFile});
    if (isBenchReport(text)) {
        keep(measurementsOf(session().outcome(), readBenchReport(text), session().sizer()));
        return;
    }
    m_logged = readStartupLog(text);
    refresh();
}

void RunTab::openFile()
{
    const QString path = askWhatToOpen(this, Tr::tr("Check against my machine"));
    if (!path.isEmpty())
        session().attempt([&] { blaming(path.toStdString(), [&] { check(readText(path)); }); });
}

Tokens RunTab::typedDepth() const
{
    if (m_depth->text().trimmed().isEmpty())
        throw Error(AppFault::OptionMissing, {m_depth->accessibleName().toStdString()});
    return Tokens(
        typedCount(m_depth->accessibleName(), m_depth->text(), session().scenario().context.count(), "500, 16K"));
}

void RunTab::addTypedSpeed()
{
    session().attempt([this] {
        if (const auto speed = m_speed->value(limits::leastSpeed, limits::speed)) {
            keep({measurementOf(session().outcome(), *speed, typedDepth())});
            m_speed->clear();
            m_depth->clear();
        }
    });
}

void RunTab::keep(const std::vector<Measurement>& measurements)
{
    session().changeLibrary([&](Library& library) { library.add(measurements, session().catalogue()); });
}

void RunTab::forget(const std::function<bool(const Measurement&)>& isMeant)
{
    session().changeLibrary([&](Library& library) { std::erase_if(library.measurements, isMeant); });
}

void RunTab::forgetSelected()
{
    const Measurement selected = session().library().measurements[*m_measured->selectedRow()];
    // The library is read anew for each change, so its entries are told apart by what is stored of them.
    const auto stored = [this](const Measurement& one) { return measurementToJson(one, session().catalogue()); };
    forget([&](const Measurement& one) { return one.speed == selected.speed && stored(one) == stored(selected); });
}

} // namespace rigfit
