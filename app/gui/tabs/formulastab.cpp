#include "app/gui/tabs/formulastab.h"

#include "app/common/wording/tr.h"
#include "app/common/wording/working.h"
#include "app/gui/style/spacing.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace rigfit {
namespace {

/// A paragraph for each step's title, for its formula, and for each of its lines, which are left to be filled in.
QString outlineOf(const std::vector<WorkingStep>& steps, const Colors& colors)
{
    const QString title =
        QStringLiteral("<p style='margin:10px 0 0'><b>%1</b> &nbsp; <span style='color:%2'>%3</span></p>");
    const QString line = QStringLiteral("<p style='margin:0 0 0 18px; color:%1'>%2&nbsp;</p>");
    QString html;
    for (const WorkingStep& step : steps) {
        const QColor mark = colors.verdict(step.certainty == Certainty::Exact ? Verdict::Fits : Verdict::Tight);
        html += title.arg(step.title.toHtmlEscaped(), mark.name(), certaintyName(step.certainty).toHtmlEscaped());
        html += line.arg(colors.faintText.name(), step.formula.toHtmlEscaped());
        html += line.arg(colors.text.name(), QString()).repeated(step.lines.size());
    }
    return html;
}

/// An edit for each line, as one over them all would shape and paint every paragraph between the first and the last.
void replaceText(const QTextBlock& block, const QString& text)
{
    QTextCursor cursor(block);
    cursor.beginEditBlock(); // or the cursor would shape the line at each move, to find its place on screen
    cursor.setPosition(block.position() + block.length() - 1, QTextCursor::KeepAnchor);
    cursor.insertText(text);
    cursor.endEditBlock();
}

/// Down to `bottom`, in pixels from the top of the page, or to the end.
void fillIn(QTextDocument& page, const std::vector<WorkingStep>& steps, std::optional<int> bottom)
{
    QTextBlock block = page.begin();
    for (const WorkingStep& step : steps) {
        block = block.next().next();
        for (const QString& line : step.lines) {
            if (bottom && page.documentLayout()->blockBoundingRect(block).top() > *bottom)
                return;
            // One paragraph, whatever line breaks a user's name holds.
            if (const QString text = line.simplified(); block.text() != text)
                replaceText(block, text);
            block = block.next();
        }
    }
}

} // namespace

FormulasTab::FormulasTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_text(new QTextBrowser)
{
    m_text->setObjectName("formulas");
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setDocumentMargin(space::section);
    m_text->setUndoRedoEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(100));
    m_pause.callOnTimeout(this, [this] { showSteps(false); });
    keepWorded([this] { m_text->setAccessibleName(Tr::tr("Formulas")); });
}

void FormulasTab::refresh()
{
    showSteps(m_pause.isActive());
    m_pause.start();
}

void FormulasTab::showSteps(bool onlyInView)
{
    const std::vector<WorkingStep> steps = workingOf(session().outcome(), format());
    const QString outline = outlineOf(steps, Colors::of(preferences().theme()));
    const int position = m_text->verticalScrollBar()->value();
    const bool isNewPage = std::exchange(m_outline, outline) != outline;
    if (isNewPage)
        m_text->setHtml(outline);
    const int bottom = position + m_text->viewport()->height();
    fillIn(*m_text->document(), steps, onlyInView && !isNewPage ? std::optional(bottom) : std::nullopt);
    m_text->verticalScrollBar()->setValue(position);
}

} // namespace rigfit
