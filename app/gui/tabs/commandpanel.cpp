#include "app/gui/tabs/commandpanel.h"

#include "app/common/wording/advice.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/shell.h"
#include "app/common/wording/tr.h"
#include "app/gui/style/productstyle.h"
#include "app/gui/widgets/plainlabel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace rigfit {

namespace {

constexpr int usualLines = 5;

} // namespace

CommandPanel::CommandPanel(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_copy(button(
                                       "copyCommand", [] { return Tr::tr("Copy command"); },
                                       [this] { QGuiApplication::clipboard()->setText(m_command->toPlainText()); })),
      m_command(new QPlainTextEdit), m_notes(plainLabel("commandNotes"))
{
    m_shell->setChoices({{Shell::Posix, QStringLiteral("bash, zsh, fish")},
                         {Shell::PowerShell, QStringLiteral("PowerShell")},
                         {Shell::Cmd, QStringLiteral("cmd.exe")}});
    m_shell->setValue(usersShell());
    m_command->setObjectName("command");
    m_command->setReadOnly(true);
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_command->setTabChangesFocus(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    m_command->setFont(fixed);
    showLines(usualLines);

    auto* row = new QHBoxLayout;
    addLabelled(row, [] { return Tr::tr("Command for"); }, m_program);
    addLabelled(row, [] { return Tr::tr("Shell"); }, m_shell);
    row->addWidget(m_copy);
    ProductStyle::markPrimary(m_copy);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_command);
    column->addWidget(m_notes);
    keepWorded([this] { m_command->setAccessibleName(Tr::tr("Launch command")); });
    m_program->onChosen(this, [this](const Program*) { refresh(); });
    m_shell->onChosen(this, [this](Shell) { refresh(); });
}

void CommandPanel::refresh()
{
    const Outcome& outcome = session().outcome();
    std::vector<std::pair<const Program*, QString>> programs;
    for (const Program& program : outcome.scenario.engine().traits().programs)
        programs.emplace_back(&program, qs(program.name));
    m_program->setChoices(programs);
    const auto& obstacle = outcome.plan.obstacle;
    m_copy->setEnabled(!programs.empty() && !obstacle);
    if (!m_copy->isEnabled()) {
        m_command->clear();
        showText(m_notes,
                 obstacle
                     ? describe(*obstacle)
                     : Tr::tr("The generic engine is not a real program. Choose another engine to get a command."));
        return;
    }
    const Command command = commandFor(*m_program->value(), outcome);
    m_shell->setEnabled(!command.words.empty());
    m_command->setPlainText(commandText(command, qs(commandLine(command, m_shell->value()))));
    showLines(std::max(usualLines, m_command->blockCount() + (command.words.empty() ? 0 : 1))); // a line may wrap
    showText(m_notes, commandNotes(command, outcome).join(u'\n'));
}

void CommandPanel::showLines(int lines)
{
    m_command->setFixedHeight((m_command->fontMetrics().lineSpacing() + 1) * lines + 12);
}

} // namespace rigfit
