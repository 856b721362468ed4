#include "app/gui/tabs/workingtab.h"

#include "app/common/tr.h"
#include "app/common/wording/working.h"

#include <QScrollBar>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace rigfit {

WorkingTab::WorkingTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_text(new QTextBrowser)
{
    m_text->setObjectName("working");
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setDocumentMargin(12);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_text);
    keepWorded([this] { m_text->setAccessibleName(Tr::tr("Working")); });
}

void WorkingTab::refresh()
{
    const Colors colors = Colors::of(preferences().theme());
    QString html;
    for (const WorkingStep& step : workingOf(session().outcome(), format())) {
        const QColor mark = colors.verdict(step.certainty == Certainty::Exact ? Verdict::Fits : Verdict::Tight);
        html +=
            QStringLiteral(
                "<p style='margin:0'><b>%1</b> &nbsp; <span style='color:%2'>%3</span></p><p style='margin:0 0 10px 18px'><span style='color:%4'>%5</span>")
                .arg(step.title.toHtmlEscaped(), mark.name(), certaintyName(step.certainty).toHtmlEscaped(),
                     colors.faintText.name(), step.formula.toHtmlEscaped());
        for (const QString& line : step.lines)
            html += QStringLiteral("<br>") + line.toHtmlEscaped();
        html += QStringLiteral("</p>");
    }
    const int position = m_text->verticalScrollBar()->value();
    m_text->setHtml(html);
    m_text->verticalScrollBar()->setValue(position);
}

} // namespace rigfit
