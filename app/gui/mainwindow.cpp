#include "app/gui/mainwindow.h"

#include "app/common/wording/tr.h"
#include "app/gui/controls/machinepicker.h"
#include "app/gui/controls/modelpicker.h"
#include "app/gui/controls/scenariopanel.h"
#include "app/gui/dialogs/exportdialog.h"
#include "app/gui/menus.h"
#include "app/gui/messagebar.h"
#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"
#include "app/gui/tabs/comparetab.h"
#include "app/gui/tabs/costpanel.h"
#include "app/gui/tabs/formulastab.h"
#include "app/gui/tabs/modelstab.h"
#include "app/gui/tabs/plantab.h"
#include "app/gui/tabs/quantstab.h"
#include "app/gui/tabs/rigstab.h"
#include "app/gui/tabs/runtab.h"
#include "app/gui/verdictpanel.h"
#include "app/gui/widgets/taborder.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

namespace rigfit {
namespace {

QScrollArea* scrollArea()
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QString localFileIn(const QMimeData* data)
{
    return data->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Session& session, Preferences& preferences, Surroundings surroundings)
    : m_session(session), m_preferences(preferences), m_surroundings(std::move(surroundings)),
      m_documents(this, session, preferences),
      m_controls(new ScenarioPanel(session, preferences, m_surroundings.probes)), m_tabs(new QTabWidget)
{
    QScrollArea* side = scrollArea();
    side->setWidget(m_controls);
    side->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 46);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tabs->setObjectName("tabs");
    for (const Tab tab : tabNames.values()) {
        m_tabs->addTab(scrollArea(), QString());
        new QShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(m_tabs->count())), this, this,
                      [this, tab] { showTab(tab); });
    }

    auto* report = new QToolButton;
    report->setObjectName("report");
    report->setIcon(icon("file-earmark-text", QPalette::Link));
    report->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    report->setAutoRaise(true);
    preferences.follow(this, [report] { report->setText(Tr::tr("Export a report…")); });
    connect(report, &QToolButton::clicked, this, &MainWindow::exportView);
    m_tabs->setCornerWidget(report);

    auto* answer = new QWidget;
    answer->setAutoFillBackground(true);
    answer->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(answer);
    column->setContentsMargins({});
    column->setSpacing(space::line);
    column->addWidget(new MessageBar(session, preferences, answer));
    column->addWidget(new VerdictPanel(session, preferences));
    column->addWidget(m_tabs, 1);
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    row->addWidget(answer, 1);
    tabThrough(nullptr, centralWidget());
    new Menus(this, session, preferences, m_documents,
              {m_controls->modelPicker().addingActions(), [this] { exportView(); }});
    setAcceptDrops(true);
    constexpr QSize frame(8, 40); // the window manager's, whose size is not known until the window shows
    if (!restoreGeometry(preferences.geometry()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize() - frame));
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::fillCurrentTab);
    connect(&session, &Session::changed, this, &MainWindow::showTitle);
    connect(&session, &Session::changed, this, &MainWindow::showPinCount);
    fillCurrentTab();
    preferences.follow(this, [this] { retranslate(); });
}

void MainWindow::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void MainWindow::detectAtFirstLaunch()
{
    if (m_preferences.takeFirstLaunch())
        m_controls->machinePicker().detectAtFirstLaunch();
}

bool MainWindow::isSearching() const
{
    if (m_controls->machinePicker().isDetecting())
        return true;
    return std::ranges::any_of(m_tabs->currentWidget()->findChildren<QWidget*>(), [](const QWidget* widget) {
        const auto* search = dynamic_cast<const SearchTab*>(widget);
        const auto* cost = dynamic_cast<const CostPanel*>(widget);
        return (search != nullptr && search->isSearching()) || (cost != nullptr && cost->isSearching());
    });
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate)
        m_session.reloadLibrary();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_documents.prepareToClose());
    m_preferences.setGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction); // a move would let the file manager delete the original
    event->setAccepted(!localFileIn(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // After the drop has ended, since opening may ask a question.
    QTimer::singleShot(0, this, [this, path = localFileIn(event->mimeData())] { m_documents.open(path); });
}

void MainWindow::fillCurrentTab()
{
    auto* area = qobject_cast<QScrollArea*>(m_tabs->currentWidget());
    if (area->widget())
        return;
    area->setWidget(makeTab(static_cast<Tab>(m_tabs->currentIndex())));
    tabThrough(m_tabs->tabBar(), area->widget());
}

QWidget* MainWindow::makeTab(Tab tab)
{
    switch (tab) {
    case Tab::Plan: return new PlanTab(m_session, m_preferences);
    case Tab::Quants: return m_quants = new QuantsTab(m_session, m_preferences);
    case Tab::Compare: return new CompareTab(m_session, m_preferences);
    case Tab::Rigs: return new RigsTab(m_session, m_preferences);
    case Tab::Models:
        return new ModelsTab(m_session, m_preferences, m_surroundings.modelStores,
                             m_controls->modelPicker().hubAction());
    case Tab::Run: return new RunTab(m_session, m_preferences);
    case Tab::Formulas: break;
    }
    return new FormulasTab(m_session, m_preferences);
}

void MainWindow::retranslate()
{
    setLocale(QLocale());
    const std::array titles{Tr::tr("Plan"),   Tr::tr("Quants"), Tr::tr("Compare"), Tr::tr("Rigs"),
                            Tr::tr("Models"), Tr::tr("Run"),    Tr::tr("Formulas")};
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, titles.at(index));
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Views"));
    showPinCount();
    showTitle();
}

void MainWindow::showPinCount()
{
    const std::size_t pins = m_session.document().pinned.size();
    const QString title = pins == 0 ? Tr::tr("Compare") : Tr::tr("%1 (%2)").arg(Tr::tr("Compare")).arg(pins);
    if (constexpr int index = static_cast<int>(Tab::Compare); m_tabs->tabText(index) != title)
        m_tabs->setTabText(index, title);
}

void MainWindow::exportView()
{
    exportViewAs(this, m_session, m_preferences, m_quants ? m_quants->tickedQuants() : std::vector<Outcome>());
}

void MainWindow::showTitle()
{
    const QString& path = m_session.path();
    setWindowTitle(path.isEmpty() ? QStringLiteral("RigFit")
                                  : QFileInfo(path).fileName() + QStringLiteral("[*] – RigFit"));
    if (const bool modified = !path.isEmpty() && m_session.isModified(); modified != isWindowModified())
        setWindowModified(modified);
}

} // namespace rigfit
