#include "app/gui/verdictpanel.h"

#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/shell.h"
#include "app/common/wording/tr.h"
#include "app/gui/style/fonts.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/plaintext.h"
#include "core/plan/shellquoting.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolTip>

namespace rigfit {

VerdictPanel::VerdictPanel(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_badge(plainLabel("verdict")), m_sentence(plainLabel("verdictSentence")),
      m_figures(plainLabel("verdictFigures")), m_notes(plainLabel("verdictNotes")),
      m_copy(button("copyServerCommand", [] { return Tr::tr("Copy the launch command"); }, [this] { copyCommand(); }))
{
    QFont large = bolded(font());
    large.setPointSizeF(large.pointSizeF() * 1.15);
    m_sentence->setFont(large);
    large.setPointSizeF(large.pointSizeF() * 1.2);
    m_badge->setFont(large);
    m_badge->setAlignment(Qt::AlignCenter);
    m_badge->setAutoFillBackground(true);
    m_badge->setFixedSize(QFontMetrics(large).height() * 7, QFontMetrics(large).height() * 5 / 2);
    // Selectable labels lay out a whole text document at each step of a drag.
    for (QLabel* label : {m_sentence, m_figures, m_notes}) {
        auto* copy = new QAction(label);
        keepWorded([copy] { copy->setText(Tr::tr("Copy text")); });
        connect(copy, &QAction::triggered, label, [label] { QGuiApplication::clipboard()->setText(label->text()); });
        label->addAction(copy);
        label->setContextMenuPolicy(Qt::ActionsContextMenu);
    }

    auto* fixes = new QHBoxLayout;
    fixes->setSpacing(6);
    fixes->setContentsMargins(0, 2, 0, 0);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton*& fix = m_buttons.at(index);
        fix = new QPushButton(this);
        fix->setObjectName("fix");
        fix->hide();
        fixes->addWidget(fix);
        connect(fix, &QPushButton::clicked, this,
                [this, index] { this->session().use(Scenario(m_fixes[index].outcome.scenario)); });
    }
    fixes->addWidget(m_microBatch);
    fixes->addWidget(m_copy);
    fixes->addStretch();

    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(m_sentence);
    texts->addWidget(m_figures);
    texts->addWidget(m_notes);
    texts->addLayout(fixes);
    texts->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 6, 6, 0);
    row->setSpacing(12);
    row->addWidget(m_badge, 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    // Room for the fixes from the start, so that the charts stay still when a drag crosses the limit.
    row->addStrut(fontMetrics().height() * 13 / 2);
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

void VerdictPanel::rebuild()
{
    m_shown.reset();
}

void VerdictPanel::refresh()
{
    const Outcome& outcome = session().outcome();
    const Standing standing = outcome.plan.standing;
    if (std::exchange(m_shown, standing) != standing) {
        const QColor fill = Colors::of(preferences().theme()).verdict(toneOf(standing));
        QPalette colors;
        colors.setColor(QPalette::Window, fill);
        colors.setColor(QPalette::WindowText, inkOn(fill));
        m_badge->setPalette(colors);
        m_badge->setText(standingName(standing).toUpper());
    }
    m_sentence->setText(verdictSentence(outcome, format()));
    const Service service = outcome.service();
    QStringList figures{joinedSentences({contextSentence(outcome), rateSentence(outcome, service)}),
                        waitSentence(outcome, service)};
    figures.removeAll(QString());
    m_figures->setText(figures.join(u'\n'));

    m_fixes = fixesFor(outcome, session().sizer());
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        if (index < m_fixes.size()) {
            const Fix& fix = m_fixes[index];
            const QStringList lines{
                fixAction(fix), fixCost(fix, outcome, session().catalogue().qualityTables(outcome.scenario.model())),
                fixGain(fix, outcome)};
            m_buttons.at(index)->setText(lines.join(u'\n').trimmed());
        }
        m_buttons.at(index)->setVisible(index < m_fixes.size());
    }
    m_microBatch->offerFor(outcome, format());
    m_copy->setVisible(outcome.plan.verdict() == Verdict::Fits && !outcome.scenario.engine().traits().programs.empty());
    QStringList notes{m_fixes.empty() ? nothingFitsSentence(outcome, format()) : QString()};
    notes.removeAll(QString());
    showText(m_notes, (notes + noteLines(outcome.plan)).join(u'\n'));
}

} // namespace rigfit
