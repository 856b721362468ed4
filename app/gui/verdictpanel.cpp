#include "app/gui/verdictpanel.h"

#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/shell.h"
#include "app/common/wording/tr.h"
#include "app/gui/offersrow.h"
#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/figuretile.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"
#include "core/plan/launch.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QToolTip>

namespace rigfit {

VerdictPanel::VerdictPanel(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_icon(new QLabel), m_verdict(new QLabel), m_missed(new QLabel),
      m_headline(plainLabel("verdictSentence")),
      m_copy(button(
          "copyServerCommand", [] { return Tr::tr("Copy command"); }, [this] { copyCommand(); })),
      m_pin(button(
          "pin", [] { return Tr::tr("Pin"); }, [&session] { session.pin(); })),
      m_tiles{new FigureTile("keyMemory"), new FigureTile("keyContext"), new FigureTile("keySpeed"),
              new FigureTile("keyWait")},
      m_offers(new OffersRow(session)), m_remarks(noteLabel("verdictRemarks")), m_notes(noteLabel("verdictNotes"))
{
    setObjectName("verdictPanel");
    m_verdict->setObjectName("verdict");
    m_verdict->setFont(typeFont(TypeSize::Verdict, true));
    m_missed->setObjectName("missedTarget");
    m_missed->setFont(typeFont(TypeSize::Heading, true));
    m_copy->setIcon(icon("terminal"));

    // Selectable labels lay out a whole text document at each step of a drag.
    auto* copy = new QAction(this);
    keepWorded([copy] { copy->setText(Tr::tr("Copy text")); });
    connect(copy, &QAction::triggered, this, [this] {
        const Outcome& outcome = this->session().outcome();
        const QStringList lines{scenarioLine(outcome), verdictLine(outcome, format()), contextSentence(outcome),
                                speedSentence(outcome)};
        QGuiApplication::clipboard()->setText((lines + noteLines(outcome.plan)).join(u'\n').trimmed());
    });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* top = new QHBoxLayout;
    top->setSpacing(space::item);
    top->addWidget(m_icon);
    top->addWidget(m_verdict);
    top->addWidget(m_missed);
    top->addSpacing(space::line);
    top->addWidget(m_headline, 1);
    top->addWidget(m_copy);
    top->addWidget(m_pin);
    top->addStrut(2 * fontMetrics().height());
    auto* figures = new QHBoxLayout;
    figures->setSpacing(space::item);
    for (FigureTile* tile : m_tiles)
        figures->addWidget(tile, 1);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(space::line);
    texts->addWidget(m_offers);
    texts->addWidget(m_remarks);
    texts->addWidget(m_notes);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::section, space::item, space::section, space::line);
    column->setSpacing(space::line);
    column->addLayout(top);
    column->addLayout(figures);
    column->addSpacing(space::line);
    column->addLayout(texts);
}

void VerdictPanel::rebuild()
{
    m_shown.reset();
    QPalette amber;
    amber.setColor(m_missed->foregroundRole(), Colors::of(preferences().theme()).verdict(Verdict::Tight));
    m_missed->setPalette(amber);
}

void VerdictPanel::refresh()
{
    const Outcome& outcome = session().outcome();
    const Service service = outcome.service();
    showStanding(outcome.plan.standing);
    showPinning();
    m_verdict->setText(standingName(outcome.plan));
    showText(m_missed, missedTargetText(outcome, service));
    m_headline->setText(headline(outcome, format()));
    m_copy->setEnabled(outcome.plan.runs() && !outcome.scenario.engine().traits().programs.empty());

    const Colors colors = Colors::of(preferences().theme());
    const auto figures = keyFigures(outcome, service, format());
    for (std::size_t index = 0; index < figures.size(); ++index)
        m_tiles.at(index)->showFigure(figures.at(index), colors.verdict(figures.at(index).concern));

    const bool offers = m_offers->offerFor(outcome, format());
    showText(m_remarks, joinedSentences({offers ? QString() : nothingFitsSentence(outcome, format()),
                                         verdictRemarks(outcome, service)}));
    showText(m_notes, noteLines(outcome.plan).join(u'\n'));
}

void VerdictPanel::showStanding(Standing standing)
{
    if (std::exchange(m_shown, standing) == standing)
        return;
    constexpr std::array icons{"check-circle-fill", "exclamation-triangle-fill", "x-circle-fill"};
    const Verdict tone = toneOf(standing);
    const QColor color = Colors::of(preferences().theme()).verdict(tone);
    QPalette colors;
    colors.setColor(m_verdict->foregroundRole(), color);
    m_verdict->setPalette(colors);
    m_icon->setPixmap(iconPixmap(icons.at(static_cast<std::size_t>(tone)), color, 22, devicePixelRatio()));
}

void VerdictPanel::showPinning()
{
    const bool isPinned = session().isPinned();
    const QString text = isPinned ? Tr::tr("Pinned") : Tr::tr("Pin");
    if (m_pin->icon().isNull() || m_pin->text() != text)
        m_pin->setIcon(isPinned ? icon("pin-angle-fill", QPalette::Link) : icon("pin-angle"));
    m_pin->setText(text);
    m_pin->setEnabled(isPinned || session().canPin()); // so that it keeps the focus
    m_pin->setToolTip(m_pin->isEnabled()
                          ? Tr::tr("Keep this scenario on the Compare tab (Ctrl+P).")
                          : Tr::tr("A plan holds %1 pins. Unpin one on the Compare tab.").arg(mostPinned));
}

void VerdictPanel::copyCommand()
{
    const Outcome& outcome = session().outcome();
    const Command command = commandFor(outcome.scenario.engine().traits().programs.front(), outcome);
    const QString line = qs(commandLine(command, usersShell()));
    QGuiApplication::clipboard()->setText(line);
    QToolTip::showText(m_copy->mapToGlobal(m_copy->rect().bottomLeft()),
                       plainTip((QStringList{line} + commandNotes(command, outcome)).join(u'\n')), m_copy);
}

} // namespace rigfit
